/* A rule is one kind of edit: a function that looks at a node and proposes, and a row in table.c.
 */
#pragma once

#include "fix/edits/counters.h"
#include "fix/edits/layout.h"
#include "fix/edits/mirror.h"
#include "fix/edits/roles.h"

typedef void edit_rule(proposer *self, const node *at);

typedef struct {
    edit_rule *propose;
    bool (*takes)(const node *at); /* NULL if the rule looks for itself */
    const char *does;              /* for the report */
    uint32_t cost;
    uint32_t suits;   /* a bit for each suspected_part that makes it likely */
    uint32_t only_in; /* dialects; 0 for all */
    bool simplifies;  /* it calls propose_dropping, so it runs after the others */
} rule_row;

extern const rule_row rule_table[];
extern const size_t rule_count;

/* operators.c */
edit_rule change_operator, change_library_name, compare_for_assignment, assign_for_comparison,
    change_time_of_step, drop_prefix, take_other_side, pop_other_end, compare_by_equals,
    take_by_reference;

/* conditions.c */
edit_rule negate_condition, compare_with_number, add_mirrored_clause, add_test_for_zero,
    drop_clause, drop_guard, change_else, exchange_if_and_while;

/* checks.c */
edit_rule add_base_case, stop_at_zero, skip_zero, guard_statement;

/* loops.c */
edit_rule shift_loop, reverse_loop, shift_range, go_through_backwards, go_through_values,
    drop_cap_on_cases, drop_stray_semicolon;

/* numbers.c */
edit_rule change_small_number, change_first_value, enlarge_number, allow_deep_recursion;

/* doubling.c */
edit_rule cap_doubling, leave_costly_branch;

/* types.c */
edit_rule widen_type, declare_with_let, convert_value, drop_conversion;

/* terms.c */
edit_rule add_or_take_one, double_value, drop_term, add_term;

/* brackets.c */
edit_rule add_brackets, drop_brackets, move_term_across_bracket, bracket_macro;

/* better.c */
edit_rule keep_the_better, take_better_side, take_better_value, take_better_term, drop_better;

/* names.c */
edit_rule change_variable, change_member, change_value, look_up_entrance, swap_names,
    swap_neighbours;

/* statements.c */
edit_rule remove_statement, remove_line, drop_declaration, move_statement;

/* additions.c */
edit_rule return_value, leave_branch, undo_change, pop_what_was_read, repeat_for_other_side,
    declare_global;

/* resets.c */
edit_rule give_first_value, reset_variable, reset_whole_array, drop_static, make_rows_apart;

/* reading.c */
edit_rule drop_prompt, split_on_blanks, parse_as_numbers, pass_address;

/* output.c */
edit_rule drop_label, drop_format_label, end_line, print_one_a_line;
