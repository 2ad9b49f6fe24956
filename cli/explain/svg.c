/* Has Graphviz's dot turn the drawing of one case into SVG. */
#include <errno.h>
#include <string.h>

#include "explain/format.h"
#include "process/files.h"
#include "term/message.h"

static exit_status render(explain_job *job, const text *drawing) {
    static char *const command[] = {"dot", "-Tsvg", NULL};
    char *const path = xformat("%s/drawing.dot", job->launcher.folder);
    if (!write_file(path, "wx", drawing)) {
        print_error("cannot hand the drawing to Graphviz: %s", strerror(errno));
        free(path);
        return STATUS_TROUBLE;
    }
    run_record run =
        launcher_run(&job->launcher, &(run_request){.argv = command, .input_path = path});
    free(path);
    if (run.facts.progress != RUN_TOOK_PLACE)
        return print_error(
            "--format svg needs Graphviz's 'dot' (%s); install it with 'sudo apt-get "
            "install graphviz' or 'brew install graphviz', or use --format dot",
            strerror(run.facts.start_error));
    const bool failed = run.facts.signal_number || run.facts.exit_status;
    fwrite(run.errors.bytes, 1, run.errors.size, stderr);
    if (!failed) fwrite(run.output.bytes, 1, run.output.size, stdout);
    run_record_release(&run);
    return failed ? print_error("Graphviz's 'dot' could not draw the picture") : STATUS_DONE;
}

const explain_format svg_format = {.name = "svg",
                                   .shows_one_case = true,
                                   .starts_a_program = true,
                                   .write_case = write_dot,
                                   .finish = render};
