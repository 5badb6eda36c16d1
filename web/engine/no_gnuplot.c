// Stands in for analysis/render/gnuplot.c, since a browser cannot start a program.
#include "analysis/render/gnuplot.h"

GBytes *gnuplot_run_binary(G_GNUC_UNUSED const char *script, GError **error) {
    g_set_error_literal(error, DBM_ERROR, ERROR_NO_GNUPLOT,
                        "charts need gnuplot, so only the installed program can draw them");
    return NULL;
}

char *gnuplot_run(const char *script, GError **error) {
    gnuplot_run_binary(script, error);
    return NULL;
}
