/** What dirent.h declares. */
#include "base/array.h"
#include "system/windows/native.h"

#include <dirent.h>
#include <errno.h>

struct folder_stream {
    int descriptor;
    /** INVALID_HANDLE_VALUE for the root of an empty drive, which has not even "." in it. */
    HANDLE search;
    WIN32_FIND_DATAW found;
    bool is_found_new;
    struct dirent entry;
};

static bool start_search(DIR *listing, const char *path) {
    char *pattern = NULL;
    if (asprintf(&pattern, "%s%s*", path, *basename(path) ? "/" : "") < 0) {
        return false;
    }
    wchar_t *wide = native_path(pattern);
    bool started = false;
    if (wide) {
        listing->search = FindFirstFileW(wide, &listing->found);
        listing->is_found_new = listing->search != INVALID_HANDLE_VALUE;
        started = listing->is_found_new || GetLastError() == ERROR_FILE_NOT_FOUND ||
                  native_failure() == 0;
    }
    free(wide);
    free(pattern);
    return started;
}

DIR *opendir(const char *path) {
    DIR *listing = malloc(sizeof(*listing));
    if (!listing) {
        return NULL;
    }
    *listing = (DIR){.descriptor = open(path, O_RDONLY), .search = INVALID_HANDLE_VALUE};
    if (listing->descriptor < 0 || !start_search(listing, path)) {
        closedir(listing);
        return NULL;
    }
    return listing;
}

/** Links and junctions stand for another name. A file that OneDrive keeps does not. */
static unsigned type_of(const WIN32_FIND_DATAW *found) {
    if (found->dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
        IsReparseTagNameSurrogate(found->dwReserved0)) {
        return DT_LNK;
    }
    return found->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? DT_DIR : DT_REG;
}

struct dirent *readdir(DIR *listing) {
    if (listing->search == INVALID_HANDLE_VALUE) {
        return NULL;
    }
    if (!listing->is_found_new && !FindNextFileW(listing->search, &listing->found)) {
        if (GetLastError() != ERROR_NO_MORE_FILES) {
            native_failure();
        }
        return NULL;
    }
    listing->is_found_new = false;
    struct dirent *entry = &listing->entry;
    entry->d_type = type_of(&listing->found);
    WideCharToMultiByte(CP_UTF8, 0, listing->found.cFileName, -1, entry->d_name,
                        sizeof(entry->d_name), NULL, NULL);
    return entry;
}

int dirfd(DIR *listing) {
    return listing->descriptor;
}

int closedir(DIR *listing) {
    if (listing->search != INVALID_HANDLE_VALUE) {
        FindClose(listing->search);
    }
    int result = listing->descriptor >= 0 ? close(listing->descriptor) : 0;
    free(listing);
    return result;
}

static bool add_entry(struct dirent ***entries, size_t count, const struct dirent *entry) {
    struct dirent **grown = array_grow(*entries, count, sizeof(struct dirent *));
    if (!grown) {
        return false;
    }
    *entries = grown;
    grown[count] = malloc(sizeof(*entry));
    return grown[count] && memcpy(grown[count], entry, sizeof(*entry));
}

int scandir(const char *path, struct dirent ***entries, int (*is_wanted)(const struct dirent *),
            int (*compare)(const struct dirent **, const struct dirent **)) {
    DIR *listing = opendir(path);
    if (!listing) {
        return -1;
    }
    *entries = NULL;
    size_t count = 0;
    errno = 0;
    for (const struct dirent *entry; errno == 0 && (entry = readdir(listing));) {
        count += is_wanted(entry) && add_entry(entries, count, entry);
    }
    bool is_whole = errno == 0;
    closedir(listing);
    if (!is_whole) {
        while (count > 0) {
            free((*entries)[--count]);
        }
        free(*entries);
        return -1;
    }
    array_sort(*entries, count, sizeof(struct dirent *),
               (int (*)(const void *, const void *))compare);
    return (int)count;
}
