#include "sim/base/shipped.h"

char *shipped_path(const char *relative) {
    return g_build_filename(DBM24_DATA_DIR, relative, NULL);
}
