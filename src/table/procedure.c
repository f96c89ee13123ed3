#include "table/procedure.h"

enum { MOST_LINES = 25000 };

/* NULL after a fault. */
static const Node *read_list(Report *report, const Node *node)
{
    if (node && node->kind != NODE_LIST)
        read_fault(report, node, "this should be a list");
    return node && node->kind == NODE_LIST && (read_count(report, node, MOST_LINES) || node->items->len == 0) ? node
                                                                                                              : NULL;
}

static void check_texts(Report *report, const Node *node)
{
    const Node *list = read_list(report, node);
    for (int i = 0; i < node_count(list); i++)
        read_text(report, node_at(list, i), NULL);
}

/* Each row has `width` texts; or for 0, as many as the first. */
static void check_rows(Report *report, const Node *node, int width)
{
    const Node *rows = read_list(report, node);
    if (rows && node_count(rows) == 0 && width == 0)
        read_fault(report, rows, "a chart needs a row of headings");
    for (int i = 0; i < node_count(rows); i++) {
        const Node *row = node_at(rows, i);
        width = width ? width : CLAMP(node_count(row), 1, MOST_CHART_COLUMNS);
        check_texts(report, row);
        if (node_count(row) != width)
            read_fault(report, row, "this row should have %d entries", width);
    }
}

void procedure_check_story(Report *report, const Node *story)
{
    check_rows(report, story, 2);
}

Node *procedure_read(Report *report, const Node *saved)
{
    const int faults = report_error_count(report);
    if (!read_map(report, saved, NULL))
        return NULL;
    for (const char *const *key = NAMES("title", "after", "inputs"); *key; key++)
        read_text(report, read_required(report, saved, *key), NULL);
    for (const char *const *key = NAMES("steps", "rules", "notes"); *key; key++)
        check_texts(report, read_required(report, saved, *key));
    procedure_check_story(report, read_required(report, saved, "story"));
    const Node *charts = read_list(report, read_required(report, saved, "charts"));
    for (int i = 0; i < node_count(charts); i++) {
        if (!read_map(report, node_at(charts, i), NULL))
            continue;
        read_text(report, read_required(report, node_at(charts, i), "title"), NULL);
        check_rows(report, read_required(report, node_at(charts, i), "rows"), 0);
    }
    return report_error_count(report) == faults ? node_copy(saved) : NULL;
}

char *procedure_credit(const Node *procedure)
{
    const char *after = node_get(procedure, "after")->text;
    return prose("%s%s%s", node_get(procedure, "title")->text, *after ? ", after " : "", after);
}
