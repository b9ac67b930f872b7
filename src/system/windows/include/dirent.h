/** In place of MinGW's, which has neither UTF-8 nor an entry's type. */
#ifndef SYSTEM_WINDOWS_DIRENT_H
#define SYSTEM_WINDOWS_DIRENT_H

#define IFTODT(mode) ((mode) >> 12)
#define DT_UNKNOWN 0U
#define DT_DIR 4U
#define DT_REG 8U
#define DT_LNK 10U

struct dirent {
    unsigned d_type;
    /** 260 units of UTF-16, of up to three bytes each. */
    char d_name[780];
};

typedef struct folder_stream DIR;

DIR *opendir(const char *path);
struct dirent *readdir(DIR *listing);
int dirfd(DIR *listing);
int closedir(DIR *listing);
int scandir(const char *path, struct dirent ***entries, int (*is_wanted)(const struct dirent *),
            int (*compare)(const struct dirent **, const struct dirent **));

#endif
