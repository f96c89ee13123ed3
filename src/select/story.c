#include "select/story.h"

#include "base/words.h"

Story story_new(void)
{
    return (Story){g_array_new(FALSE, FALSE, sizeof(Remark)), g_array_new(FALSE, FALSE, sizeof(Throw)),
                   g_array_new(FALSE, FALSE, sizeof(int))};
}

void story_clear(Story *story)
{
    g_array_unref(story->remarks);
    g_array_unref(story->throws);
    g_array_unref(story->requests);
}

/* NULL for no pick, or for one whose place a pin of another kind has taken. */
static const Outcome *outcome_of(const Story *story, const Outcome *outcomes, int pick)
{
    const int request = pick >= 0 && pick < LENGTH(story->requests) ? g_array_index(story->requests, int, pick) : -1;
    return request < 0 ? NULL : &outcomes[request];
}

static void add_paragraph(Node *list, const char *heading, GString *text)
{
    if (text->len == 0)
        return;
    if (g_str_has_suffix(text->str, ":")) /* every throw after a count was given up */
        g_string_append(text, " nothing");
    g_autofree char *lead = words_capitalise(heading);
    Node *pair = node_append(list, node_new(NODE_LIST, NOWHERE));
    node_append(pair, node_new_text(lead));
    node_append(pair, node_new_text(g_string_append_c(text, '.')->str));
    g_string_truncate(text, 0);
}

static void add_number(GString *text, const Outcome *outcome)
{
    const Feature *feature = outcome ? outcome->feature : NULL;
    if (!outcome || outcome->reason)
        g_string_append(text, !outcome                                     ? " (given up for a pinned piece)"
                              : g_strcmp0(outcome->reason, TAKEN_OFF) == 0 ? " (taken off)"
                                                                           : " (no room)");
    else if (feature && feature->twin && feature->twin != feature)
        prose_append(text, "\u00a0(%d,\u00a0%d)", feature->id, feature->twin->id);
    else if (feature) /* a ford or bridge has no number */
        prose_append(text, "\u00a0(%d)", feature->id);
}

static void add_what_happened(GString *text, const Remark *remark, const Outcome *outcome)
{
    if (remark->motion)
        g_string_append(text, remark->motion);
    if (remark->kind == REMARK_SLIDE)
        return;
    if (outcome->elsewhere)
        prose_append(text, ", but has room only %s", outcome->elsewhere);
    if (outcome->displaced || outcome->parted)
        g_string_append(text, ", and is moved aside to fit");
}

static void record_remarks(const Story *story, const Outcome *outcomes, Node *list)
{
    g_autoptr(GString) text = g_string_new("");
    const char *heading = "";
    const Remark *last = NULL;
    FOR_EACH_IN (const Remark, remark, story->remarks) {
        if (remark->kind == REMARK_HEADING) {
            if (!g_str_equal(heading, remark->text)) /* steps with no name of their own share a paragraph */
                add_paragraph(list, heading, text);
            heading = remark->text;
            last = NULL;
            continue;
        }
        const bool listed = last && remark->pick >= 0 && !*last->after && !last->motion && last->pick >= 0;
        prose_list(text, last && last->kind == REMARK_LEAD ? " " : listed ? ", " : "; ", "%s", remark->text);
        const Outcome *outcome = outcome_of(story, outcomes, remark->pick);
        if (remark->pick >= 0)
            add_number(text, outcome);
        prose_append(text, "%s", remark->after);
        if (outcome && !outcome->reason)
            add_what_happened(text, remark, outcome);
        last = remark;
    }
    add_paragraph(list, heading, text);
}

void story_record(const Story *story, const Outcome *outcomes, Table *table)
{
    record_remarks(story, outcomes, node_set_list(table->procedure, "story"));
    Node *list = node_set_list(table->procedure, "throws");
    FOR_EACH_IN (const Throw, throw, story->throws) {
        const Outcome *outcome = throw->kept ? outcome_of(story, outcomes, throw->pick) : NULL;
        Node *entry = node_append_map(list);
        node_set_text(entry, "table", throw->table);
        node_set_text(entry, "dice", throw->dice.text);
        node_set_text(entry, "throw", throw->face.text);
        node_set(entry, "kept", node_new_flag(throw->kept));
        if (outcome && outcome->feature)
            node_set_number(entry, "feature", outcome->feature->id);
    }
}
