// How much real play it takes to notice an effect.
#pragma once

// The fights to play under each of two rules for an 80% chance that their means differ at the 5%
// level, by the normal approximation. `variances` is the sum of one fight's variance under each.
// Infinite if there is no difference.
double fights_to_notice(double difference, double variances);
