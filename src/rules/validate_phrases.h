/** The part of definition_validate() that checks titles, explanations and hints. */
#ifndef RULES_VALIDATE_PHRASES_H
#define RULES_VALIDATE_PHRASES_H

#include "rules/catalog.h"

/**
 * Check that the phrases of a rule or an amendment are well formed and name only facts that can
 * exist, and that a rule's last title always applies. `reader`, of its tree, takes the first fault.
 */
void validate_phrases(struct reader *reader, const struct definition *definition,
                      const struct catalog *catalog);

#endif
