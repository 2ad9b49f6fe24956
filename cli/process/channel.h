/* The messages between forkwalk and its helper, over local sockets. Each returns false, NULL or -1
 * if the other side has gone. */
#pragma once

#include "process/run.h"
#include "process/sandbox.h"

bool send_descriptor(int channel, int descriptor);
int receive_descriptor(int channel);

bool send_request(int channel, const run_request *request, confinement confined);

/* Its strings are never freed: the process that receives a request ends with the run. */
bool receive_request(int channel, run_request *request, confinement *confined);

bool send_record(int channel, const run_record *record);
bool receive_record(int channel, run_record *record);
