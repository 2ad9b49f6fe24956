#include "languages/neighbours.h"

#include "languages/decode.h"
#include "languages/java_names.h"
#include "languages/outer_names.h"
#include "term/phrase.h"

enum { MOST_NEIGHBOURS = 200, MOST_LOOKED_AT = 100000 };

bool defines_main(span content) {
    const outer_name_list names = outer_names_of(content);
    bool defines = false;
    for (size_t i = 0; i < names.count; i++)
        defines |= names.item[i].has_parameters && span_is(names.item[i].name, "main");
    free(names.item);
    return defines;
}

bool is_mentioned(const char *word, span content, const neighbour_list *used) {
    bool is_found = find_word(content, word) != NULL;
    for (size_t i = 0; i < used->count && !is_found; i++)
        is_found = find_word(whole_of(&used->item[i].content), word) != NULL;
    return is_found;
}

static bool is_named(const named_file *file, span content, const neighbour_list *used) {
    const phrase stem = phrase_from(stem_of(file->name));
    /* A folder that is named stands for such a file in it. */
    if (strchr(file->name, '/') && is_one_of(span_of(stem.text), "__init__ index mod")) return true;
    return is_mentioned(stem.text, content, used);
}

bool add_neighbour(neighbour_list *list, const char *path, const char *name,
                   const language *written_in) {
    text saved;
    if (list->count == MOST_NEIGHBOURS ||
        !read_ordinary_file(path, LARGEST_SOURCE_MB << 20, &saved))
        return false;
    APPEND(list->item, list->count,
           (neighbour){.name = xstrdup(name), .content = compiled_form(&saved, written_in)});
    free(saved.bytes);
    return true;
}

static void add_file(neighbour_list *used, const named_file *file, const language *written_in) {
    if (!add_neighbour(used, file->path, file->name, written_in)) return;
    neighbour *const added = &used->item[used->count - 1];
    added->is_linked =
        written_in->finds_files == WHOLE_FOLDER && !defines_main(whole_of(&added->content));
    if (written_in->copy_name) return;
    /* javac looks for a class in the folder of its package. */
    char *const package = java_package_folder(whole_of(&added->content));
    free(added->name);
    added->name = xformat("%s%s", package, base_name(file->name));
    free(package);
}

static bool is_wanted(const named_file *file, span content, const language *written_in,
                      const neighbour_list *used) {
    const bool is_in_a_subfolder = strchr(file->name, '/') != NULL;
    if (written_in->finds_files == WHOLE_FOLDER) return !is_in_a_subfolder;
    return is_named(file, content, used) && !(is_in_a_subfolder && is_link(file->path));
}

/* Whether it has a class that the program names, and none that the program has already. If so, its
 * classes are added to those. */
static bool completes_java(span file, span content, const neighbour_list *used,
                           string_list *declared) {
    string_list classes = java_classes_of(file, true);
    bool is_wanted = false;
    bool clashes = false;
    for (size_t i = 0; i < classes.count; i++) {
        is_wanted |= is_mentioned(classes.item[i], content, used);
        clashes |= strings_hold(declared, classes.item[i]);
    }
    if (is_wanted && !clashes) strings_add_all(declared, &classes);
    strings_release(&classes);
    return is_wanted && !clashes;
}

/* javac finds a class only in the file of its name, so a file with another must be handed to it.
 * Takes one more from those that wait, if there is one. */
static void link_java_file(neighbour_list *used, span content, const language *java,
                           const file_list *waiting) {
    string_list declared = java_classes_of(content, false);
    for (neighbour *next = used->item; next < used->item + used->count; next++)
        next->is_linked = completes_java(whole_of(&next->content), content, used, &declared);
    for (size_t i = 0, before = used->count; i < waiting->count && used->count == before; i++) {
        const named_file *const file = &waiting->item[i];
        neighbour_list read = {0};
        if (language_of(file->name) == java && add_neighbour(&read, file->path, file->name, java) &&
            completes_java(whole_of(&read.item->content), content, used, &declared))
            add_file(used, file, java);
        neighbours_release(&read);
    }
    strings_release(&declared);
}

neighbour_list neighbours_used(span content, const language *written_in, const file_list *beside) {
    const bool is_java = !written_in->copy_name;
    neighbour_list used = {0};
    file_list waiting = {0};
    /* Of these languages, only Java finds what lies above the source: by its package. */
    for (size_t i = 0; i < beside->count; i++)
        if (is_java || !starts_with(span_of(beside->item[i].name), "../"))
            add_file_named(&waiting, beside->item[i].path, beside->item[i].name);
    /* A file that is taken may name another, so the rest are looked at again. */
    for (bool has_taken_more = true; has_taken_more;) {
        const size_t before = used.count;
        file_list passed_over = {0};
        for (size_t i = 0; i < waiting.count; i++) {
            const named_file file = waiting.item[i];
            if (!is_wanted(&file, content, written_in, &used))
                add_file_named(&passed_over, file.path, file.name);
            else if (has_extension_among(file.name, written_in->neighbour_extensions))
                add_file(&used, &file, written_in);
            else if (written_in->finds_files == BY_NAME)
                list_folder(file.path, phrase_of("%s/", file.name).text, MOST_LOOKED_AT, &waiting);
        }
        files_release(&waiting);
        waiting = passed_over;
        if (is_java && used.count == before) link_java_file(&used, content, written_in, &waiting);
        has_taken_more = used.count > before;
    }
    files_release(&waiting);
    return used;
}

neighbour_list neighbours_copy(const neighbour_list *original) {
    neighbour_list copy = {0};
    for (const neighbour *next = original->item; copy.count < original->count; next++)
        APPEND(copy.item, copy.count,
               (neighbour){.name = xstrdup(next->name),
                           .content = text_copy(next->content.bytes, next->content.size),
                           .is_linked = next->is_linked,
                           .is_misspelling = next->is_misspelling});
    return copy;
}

void neighbours_release(neighbour_list *list) {
    for (size_t i = 0; i < list->count; i++) {
        free(list->item[i].name);
        free(list->item[i].content.bytes);
    }
    free(list->item);
}
