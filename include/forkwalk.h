/* forkwalk: exact solvers for ACM Revenge and The Leisurely Stroll.
 *
 * Rooms and choice-nodes are numbered from 1, as in the problems. In the costs below, n is the
 * size of one tree. The library never prints, exits, recurses or keeps global state: threads may
 * use different handles at once, and may share a const one. Pointers must not be NULL unless a
 * function says so. */
#ifndef FORKWALK_H
#define FORKWALK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

#define FW_VERSION "0.1.0"

#define FW_MAX_SIZE 100000000u   /* rooms or pastures in a tree */
#define FW_MAX_TRAPS 1000000000u /* traps in a room */

typedef enum fw_problem { FW_REVENGE = 0, FW_STROLL = 1 } fw_problem;

/* Later versions may add statuses: treat one that you don't know as a failure. */
typedef enum fw_status {
    FW_OK = 0,
    FW_END = 1,           /* no more trees, and the input ended well */
    FW_ERROR_INPUT = 2,   /* the text or the arrays describe no legal tree */
    FW_ERROR_READ = 3,    /* the stream failed */
    FW_ERROR_MEMORY = 4,  /* an allocation failed */
    FW_ERROR_ARGUMENT = 5 /* the call breaks a stated constraint */
} fw_status;

/* An error or a warning. The message is one line of printable ASCII, with other characters as
 * <U+FF11>. It is for people: its wording may change between versions. */
typedef struct fw_error {
    uint64_t line;   /* from 1; 0 where none applies */
    uint64_t column; /* in characters, from 1; 0 where none applies */
    char message[512];
} fw_error;

typedef struct fw_tree fw_tree; /* one case of one problem, known to be legal */
typedef struct fw_reader fw_reader;
typedef struct fw_explanation fw_explanation;

/* The linked library's FW_VERSION. The string is static. O(1). */
const char *fw_version(void);

/* ---- Reading ---- */

/* Starts reading `problem`'s input format from an open stream, in blocks; from a terminal, a line
 * at a time. The stream stays yours: keep it open until you free the reader.
 * On FW_OK you own *reader. On FW_ERROR_MEMORY or FW_ERROR_ARGUMENT it is NULL. O(1). */
fw_status fw_reader_from_stream(fw_problem problem, FILE *stream, fw_reader **reader);

/* The same for `size` bytes, which need no terminator and must outlive the reader.
 * `bytes` may be NULL if `size` is 0. O(1). */
fw_status fw_reader_from_memory(fw_problem problem, const void *bytes, size_t size,
                                fw_reader **reader);

/* Reads and checks the next case. On FW_OK, *tree belongs to the reader and lasts until the next
 * call of this function or of fw_reader_free. Otherwise *tree is NULL and every later call returns
 * the same status: FW_END, or an error that is described in *error (which may be NULL).
 * Time is linear in the bytes read; memory is 24 bytes a line of the largest tree so far, and up
 * to twice that if a case has a short or long line, which makes the reader look one case ahead. */
fw_status fw_reader_next(fw_reader *reader, const fw_tree **tree, fw_error *error);

/* Moves the oldest waiting warning (skipped text, a missing final 0) into *warning. Returns
 * false if none waits. Any fw_reader_next may add one, the last included. O(1). */
bool fw_reader_warning(fw_reader *reader, fw_error *warning);

/* Frees the reader and its tree. NULL is allowed. O(1). */
void fw_reader_free(fw_reader *reader);

/* ---- Building ---- */

/* Builds a Revenge tree of 1 to FW_MAX_SIZE rooms. Element i of each array is about room i + 1:
 * the room that leads to it (0 for the entrance), whether that corridor is free (1) or blocked
 * (0), and its traps. The arrays are copied. On FW_OK you own *tree. On FW_ERROR_INPUT or
 * FW_ERROR_MEMORY it is NULL, and *error (which may be NULL) says why. O(n) time and memory. */
fw_status fw_tree_from_rooms(uint32_t rooms, const uint32_t *parent, const uint32_t *is_free,
                             const uint32_t *traps, fw_tree **tree, fw_error *error);

/* The same for a Stroll tree of 1 to FW_MAX_SIZE pastures. Each array has pastures - 1 elements
 * (and may be NULL if that is 0): element i is where a path from choice-node i + 1 leads, with 0
 * for a pasture. O(n) time and memory. */
fw_status fw_tree_from_choices(uint32_t pastures, const uint32_t *d1, const uint32_t *d2,
                               fw_tree **tree, fw_error *error);

/* Frees a tree that you built; never one from a reader. NULL is allowed. O(1). */
void fw_tree_free(fw_tree *tree);

/* ---- Walking and solving ---- */

/* N, the number of rooms, or P, the number of pastures. O(1). */
uint32_t fw_tree_size(const fw_tree *tree);

/* The entrance or the barn; 0 for P = 1, which has no choice-node. O(1). */
uint32_t fw_tree_root(const fw_tree *tree);

/* Where `node` leads: on side 0 through the corridor that is free at the start, or D1; on side 1
 * through the other. 0 for a pasture, from a treasure room, and for no such node or side. O(1). */
uint32_t fw_tree_child(const fw_tree *tree, uint32_t node, uint32_t side);

/* The traps that `room` has at the start. 0 for Stroll, and if there is no such room. O(1). */
uint32_t fw_tree_traps(const fw_tree *tree, uint32_t room);

/* Revenge: the hunters who die before one reaches treasure. Stroll: the paths from the barn to the
 * farthest pasture. Exact for every tree, and cannot fail. O(n) time, O(1) memory. */
uint64_t fw_solve(const fw_tree *tree);

/* ---- Explaining ---- */

#define FW_WINNER UINT64_MAX /* the first hunter to reach treasure, whoever that is */

/* A Revenge room, as it stands after some hunter's walk. */
typedef struct fw_room {
    uint64_t arrivals;
    uint32_t deaths, traps_left; /* together, the traps that it had at the start */
    uint32_t free_room;          /* the room behind the free corridor; 0 in a treasure room */
} fw_room;

/* Finds Stroll's longest route, or the walk of Revenge's hunter number `hunter`, counted from 1.
 * Any number past the winner's means the winner; Stroll ignores it. On FW_OK you own
 * *explanation, which does not need the tree. On FW_ERROR_MEMORY, or FW_ERROR_ARGUMENT for hunter
 * 0, it is NULL. O(n) time and memory, whatever `hunter` is. */
fw_status fw_explain(const fw_tree *tree, uint64_t hunter, fw_explanation **explanation);

/* The nodes of the route, from the entrance or barn to where it ends; *length is at least 1.
 * Stroll's ends with 0, the pasture, and takes D1 on a tie. The explanation owns them. O(1). */
const uint32_t *fw_explanation_route(const fw_explanation *explanation, size_t *length);

/* Revenge: the number of the hunter who was followed. Stroll: 0. O(1). */
uint64_t fw_explanation_hunter(const fw_explanation *explanation);

/* Revenge: room number `room` after that hunter, owned by the explanation. NULL if there is no
 * such room, and for Stroll. O(1). */
const fw_room *fw_explanation_room(const fw_explanation *explanation, uint32_t room);

/* The answer if `node` were the entrance or the barn, whichever hunter was followed. 0 for a
 * pasture (node 0), and if there is no such node. O(1). */
uint64_t fw_explanation_subtree_answer(const fw_explanation *explanation, uint32_t node);

/* Stroll: how many pastures are as far as the route's. Revenge: 0. O(1). */
uint32_t fw_explanation_farthest_pastures(const fw_explanation *explanation);

/* NULL is allowed. O(1). */
void fw_explanation_free(fw_explanation *explanation);

#ifdef __cplusplus
}
#endif

#endif
