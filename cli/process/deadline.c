#include "process/deadline.h"

#include <math.h>
#include <stddef.h>

#include "process/clock.h"
#include "process/interruption.h"

deadline deadline_after(double seconds, deadline *outer) {
    return (deadline){.moment = seconds_now() + seconds, .outer = outer};
}

bool must_stop(const deadline *self) {
    for (; self; self = self->outer)
        if (self->trouble || seconds_now() > self->moment) return true;
    return interruption() != 0;
}

double seconds_left(const deadline *self) {
    double left = INFINITY;
    for (; self; self = self->outer) left = shorter_of(left, self->moment - seconds_now());
    return left;
}

void note_trouble(deadline *self, int error) {
    for (; self; self = self->outer)
        if (!self->trouble) self->trouble = error;
}
