#pragma once

typedef enum {
    STATUS_DONE = 0,
    STATUS_WRONG = 1,  /* the input is wrong, or stress found a failure */
    STATUS_TROUBLE = 2 /* a wrong call, or trouble outside the input */
} exit_status;

/* The contract ranks the statuses by their numbers. */
static inline exit_status worse_status(exit_status one, exit_status other) {
    return one > other ? one : other;
}
