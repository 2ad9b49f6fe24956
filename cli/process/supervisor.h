/* A supervisor is a process that lives for one run: it starts the program, holds it to its limits,
 * and ends whatever it leaves behind. Ctrl-Z and other signals to forkwalk do not reach it. */
#pragma once

/* Takes a request from the channel and answers with a record. Ends the run early if the channel
 * closes. */
_Noreturn void serve_one_run(int channel);
