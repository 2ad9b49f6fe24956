/* The formats of `explain`, each in a file of its own. */
#pragma once

#include "explain/subject.h"
#include "term/memory.h"
#include "term/status.h"

/* One call of explain. */
typedef struct {
    const fw_problem_def *problem;
    explain_options options;
    const char *path;           /* NULL for standard input */
    FILE *out;                  /* standard output, unless the format has a `finish` */
    uint64_t cases, total_size; /* written so far */
} explain_job;

typedef struct {
    const char *name;
    bool shows_one_case;
    exit_status (*write_case)(explain_job *job, const subject *s);
    /* If not NULL, the cases are written to memory, and this prints what they become. */
    exit_status (*finish)(explain_job *job, const text *cases);
} explain_format;

extern const explain_format text_format, json_format, dot_format, svg_format, html_format;

void draw_text(const subject *s, FILE *out);
exit_status write_dot(explain_job *job, const subject *s);
