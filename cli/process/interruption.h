/* Turns the signals that ask forkwalk to end into a flag, so that it can keep what it has found. */
#pragma once

/* For SIGINT, SIGTERM, SIGQUIT and SIGHUP. Under nohup, SIGHUP stays ignored. */
void catch_interruptions(void);
void ignore_interruptions(void);

/* The signal that came, or 0. */
int interruption(void);

/* Becomes readable once a signal has come. -1 before catch_interruptions. */
int interruption_descriptor(void);

/* If a signal came, ends the process as it would have, so that a calling script stops too. */
void pass_on_interruption(void);
