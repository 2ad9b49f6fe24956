/* The entries of a download, each as a student's, as litter, or as passed over. */
#pragma once

#include "grade/roster/archive.h"
#include "grade/roster/sites.h"

typedef struct {
    file_list listed;
    entry *entries; /* the students' own, which point into `listed` */
    size_t count;
    file_list passed_over;
    lost_list lost;
    char *wrapper;   /* the folder within the download that holds them; or NULL */
    char *ambiguity; /* see read_site_names */
} download;

/* Looks inside a wrapper. A folder that has a student's name from a site is that one student.
 * `origin` is the archive that the folder was unpacked from, or NULL. False with errno set; release
 * it either way. */
bool download_read(download *self, const char *folder, const unpacking *origin, unpacker *archives);
void download_release(download *self);
