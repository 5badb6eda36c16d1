// GLib calls a function with more arguments than it takes in these few places, which WebAssembly
// forbids. The linker sends every call of them here.
#include <glib.h>

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's own names
void __wrap_g_array_sort(GArray *array, GCompareFunc compare);
void __wrap_g_ptr_array_sort(GPtrArray *array, GCompareFunc compare);
void __wrap_g_list_free_full(GList *list, GDestroyNotify destroy);
void __wrap_g_slist_free_full(GSList *list, GDestroyNotify destroy);

static int compare_by(const void *a, const void *b, void *compare) {
    return (*(GCompareFunc *)compare)(a, b);
}

void __wrap_g_array_sort(GArray *array, GCompareFunc compare) {
    g_array_sort_with_data(array, compare_by, &compare);
}

void __wrap_g_ptr_array_sort(GPtrArray *array, GCompareFunc compare) {
    g_ptr_array_sort_with_data(array, compare_by, &compare);
}

void __wrap_g_list_free_full(GList *list, GDestroyNotify destroy) {
    for (const GList *link = list; link; link = link->next) {
        destroy(link->data);
    }
    g_list_free(list);
}

void __wrap_g_slist_free_full(GSList *list, GDestroyNotify destroy) {
    for (const GSList *link = list; link; link = link->next) {
        destroy(link->data);
    }
    g_slist_free(list);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
