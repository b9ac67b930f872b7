#include "slurm/id.h"

#include <string.h>

#define DIGITS "0123456789"
/** Room enough for two of Slurm's 32-bit numbers and the mark between them. */
#define LONGEST_ID 23

bool slurm_id_is_valid(const char *id) {
    size_t length = strspn(id, DIGITS);
    const char *rest = id + length;
    bool has_part = (*rest == '_' || *rest == '+') && strspn(rest + 1, DIGITS) > 0;
    return length > 0 && strlen(id) <= LONGEST_ID &&
           (has_part ? rest[1 + strspn(rest + 1, DIGITS)] : *rest) == '\0';
}
