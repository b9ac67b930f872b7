#include "model/event.h"

const struct quote blank_quote = {
    .text = "",
    .context = "",
    .host = "",
    .code = {"", "", UNKNOWN_NUMBER},
    .library = {"", "", UNKNOWN_NUMBER},
    .source = "",
    .packages = "",
    .sequel = "",
    .setup = {"", 0},
};
