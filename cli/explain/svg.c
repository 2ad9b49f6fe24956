/* Has Graphviz's dot turn the drawing of one case into SVG. */
#include <errno.h>
#include <string.h>

#include "explain/format.h"
#include "process/files.h"
#include "process/launcher.h"
#include "term/message.h"

static exit_status render(explain_job *job, const text *drawing) {
    (void)job;
    launcher starter;
    if (!launcher_open(&starter, 1)) return STATUS_TROUBLE;
    run_record run = {.facts.progress = RUN_NOT_PREPARED};
    char *const path = xformat("%s/drawing.dot", starter.folder);
    const run_request request = {
        .argv = (char *[]){"dot", "-Tsvg", NULL}, .input_path = path, .role = TRUSTED_PROGRAM};
    if (write_file(path, "wx", drawing)) run = launcher_run(&starter, &request);
    else run.facts.start_error = errno;
    free(path);
    launcher_close(&starter);
    if (run.facts.progress == RUN_NOT_PREPARED)
        return print_error("cannot hand the drawing to Graphviz: %s",
                           strerror(run.facts.start_error));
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

                                   .write_case = write_dot,
                                   .finish = render};
