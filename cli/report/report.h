/* The reports of stress. Results go to standard output; errors and warnings to standard error. */
#pragma once

#include "check/outcome.h"

/* The whole story of one solution. */
void report_text(const stress_settings *settings, const outcome *result);

/* Its part for a failing input. */
void report_failure(const stress_settings *settings, const outcome *result);

void report_json(const stress_settings *settings, const outcome *result);

/* A class: the head, a row for each solution as it is ready, and then what the rows leave out. */
void report_table_head(size_t name_columns);
void report_table_row(const stress_settings *settings, const outcome *result, size_t name_columns);
void report_table_details(const outcome *result);

/* To standard error. */
void report_missing_sanitizers(const outcome *result);

/* The commands that a source was built and run with. */
void report_commands(const outcome *result);
