/* libFuzzer's target: any bytes, as either problem, read every way. */
#include <stdlib.h>
#include <string.h>

#include "guarded.h"
#include "outcome.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    for (fw_problem problem = FW_REVENGE; problem <= FW_STROLL; problem++) {
        const outcome tolerant = read_every_way(problem, bytes, size, FW_READ_TOLERANT);
        const outcome strict = read_once(problem, bytes, size, FW_READ_STRICT, SIZE_MAX);
        if (tolerant.status != FW_END &&
            (tolerant.status != FW_ERROR_INPUT || !tolerant.error.line))
            abort();
        if (strict.status == FW_END &&
            (tolerant.status != FW_END || strict.digest != tolerant.digest))
            abort();
        if (heap.live) abort();
    }
    return 0;
}
