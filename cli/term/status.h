#pragma once

typedef enum {
    STATUS_DONE = 0,
    STATUS_WRONG = 1,  /* the input is wrong, or stress found a failure */
    STATUS_TROUBLE = 2 /* a wrong call, or trouble outside the input */
} exit_status;
