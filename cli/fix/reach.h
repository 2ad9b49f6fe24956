/* Where nothing confines a run, an edit is safe only in a source that can't reach outside itself.
 */
#pragma once

#include "languages/source.h"

/* The first name, in the source or a file that it uses, with which it could write a file or start
 * a process; empty if there is none. It errs on the side of finding one. */
span first_outward_name(const source_file *source);
