#include "process/deadline.h"

#include <math.h>
#include <stddef.h>

#include "process/clock.h"
#include "process/interruption.h"

deadline deadline_after(double seconds, deadline *outer) {
    double (*const clock)(void) = outer ? outer->clock : seconds_now;
    return (deadline){.moment = clock() + seconds, .clock = clock, .outer = outer};
}

bool must_stop(const deadline *self) {
    for (; self; self = self->outer)
        if (self->trouble || self->clock() > self->moment) return true;
    return interruption() != 0;
}

double seconds_left(const deadline *self) {
    double left = INFINITY;
    for (; self; self = self->outer) left = shorter_of(left, self->moment - self->clock());
    return left;
}

void note_trouble(deadline *self, int error) {
    for (; self; self = self->outer)
        if (!self->trouble) self->trouble = error;
}
