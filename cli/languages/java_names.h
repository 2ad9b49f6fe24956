/* Java ties a file's name to its public class and its folder to its package, and starts a program
 * by its class's name. Students name their files freely, so these are read from the source. */
#pragma once

#include "term/span.h"
#include "term/string_list.h"

typedef struct {
    char *file_name;  /* "Main.java" */
    char *main_class; /* "package.Main"; NULL if no class has a main method */
    char *rival;      /* another class with as good a claim to be the one that starts; or NULL */
    bool is_implicit; /* main stands outside any class, as Java 25 allows */
} java_names;

/* Of several classes with a main method, the public one is meant, or else the one that is called as
 * the file is, or else Main. */
java_names java_names_of(span source, const char *path);
void java_names_release(java_names *names);

/* The classes, interfaces, enums and records that it declares, less those within another if asked.
 */
string_list java_classes_of(span source, bool only_outermost);

/* "a/b/" for package a.b, or "", as a new string. */
char *java_package_folder(span source);
