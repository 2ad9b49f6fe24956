/* One page that plays every case. The page itself is in page/; this puts the cases into it. */
#include <inttypes.h>

#include "explain/format.h"
#include "process/files.h"
#include "term/message.h"
#include "term/phrase.h"
#include "term/quote.h"

/* The build makes these from the files in page/. */
extern const unsigned char page_html[], page_style[], page_script[];

/* More would make a file too large to mail, and slow to open. */
enum { MOST_SIZE = 200000 };

static void put_children(const subject *s, uint32_t side, FILE *out) {
    for (uint32_t v = 1; v <= s->nodes; v++)
        fprintf(out, "%s%" PRIu32, v > 1 ? "," : "", child_of(s, v, side));
    fputs("],[", out);
}

/* As CaseData in page/tree.js. */
static exit_status write_case_data(explain_job *job, const subject *s) {
    const uint32_t size = fw_tree_size(s->tree);
    job->total_size += size;
    if (size > MOST_SIZE)
        return print_error(
            "case %" PRIu64
            " has %s, and a page holds at most %s; --format text and svg fold a tree of any size",
            s->number, counted(size, s->problem->unit).text, counted(MOST_SIZE, NULL).text);
    if (job->total_size > MOST_SIZE)
        return print_error("a page holds at most %s in all, and case %" PRIu64
                           " goes past that; choose one case with --case",
                           counted(MOST_SIZE, s->problem->unit).text, s->number);
    fprintf(job->out, "%s[%" PRIu64 ",%" PRIu32 ",[", job->cases ? ",\n" : "", s->number,
            fw_tree_root(s->tree));
    put_children(s, 0, job->out);
    put_children(s, 1, job->out);
    for (uint32_t v = 1; s->problem->has_traps && v <= s->nodes; v++)
        fprintf(job->out, "%s%" PRIu32, v > 1 ? "," : "", fw_tree_traps(s->tree, v));
    fputs("]]", job->out);
    return STATUS_DONE;
}

/* Prints the template as far as a mark, and returns what follows the mark. */
static const char *print_up_to(const char *template, const char *mark) {
    const char *const found = strstr(template, mark);
    fwrite(template, 1, (size_t)(found - template), stdout);
    return found + strlen(mark);
}

static exit_status write_page(explain_job *job, const text *cases) {
    /* Only the file's own name: the page may be mailed, and the path is nobody else's business. */
    const char *const file = job->path ? base_name(job->path) : "";
    const char *rest = print_up_to((const char *)page_html, "{{style}}");
    fputs((const char *)page_style, stdout);
    rest = print_up_to(rest, "{{data}}");
    /* Unless a hunter was asked for, the page opens before anyone enters. */
    printf("{\"problem\":\"%s\",\"hunter\":%" PRIu64 ",\"file\":", job->problem->name,
           job->options.hunter == FW_WINNER ? 0 : job->options.hunter);
    put_json_string(stdout, file);
    printf(",\"cases\":[\n%s]}", cases->bytes);
    rest = print_up_to(rest, "{{script}}");
    fputs((const char *)page_script, stdout);
    fputs(rest, stdout);
    return STATUS_DONE;
}

const explain_format html_format = {
    .name = "html", .write_case = write_case_data, .finish = write_page};
