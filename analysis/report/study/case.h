// One set-up of a study under one rule set, with all of its settings resolved.
#pragma once

#include "analysis/report/study/settings.h"
#include "analysis/report/study/sharing.h"

typedef struct {
    const RuleSet *set;
    Setup setup;
    const Scenario *scenario;
    Measure measure;
    uint64_t trials;
    bool approaches; // it starts from each of a full move's worth of gaps, beyond every range
} Case;

// Rules named from the setting `fresh` onwards drop the changes before that. Variables met are
// added to the set `used`. `place` is blamed for what is missing. The case then has its rule set
// and set-up, and `measure` is the setting that names its measure.
bool case_resolve(StudyContext *context, const GArray *settings, guint fresh, Place place,
                  GHashTable *used, Case *resolved, Setting *measure, GError **error);

// Fills in the rest, given the scenario of that rule set and set-up.
bool case_finish(StudyContext *context, const Scenario *scenario, Setting measure, Case *resolved,
                 GError **error);

// Only counts the rule set that the same case will need.
bool case_count(StudyContext *context, const GArray *settings, guint fresh, Place place,
                GError **error);

// Refuses two cases of one play and measure whose figures cannot be taken together or, unless they
// are `pooled`, set against each other.
bool cases_check_alike(const Case *a, const Case *b, bool pooled, Place place, GError **error);
