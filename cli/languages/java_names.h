/* Java ties the file's name to its public class, and starts a program by its class's name. Students
 * name their files freely, so both names are read from the source. */
#pragma once

typedef struct {
    char *file_name;  /* "Main.java" */
    char *main_class; /* "package.Main"; NULL if no class has a main method */
} java_names;

java_names java_names_of(const char *source);
