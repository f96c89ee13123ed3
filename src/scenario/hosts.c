/* What features are `upon` and `along`. */
#include "scenario/readers.h"

#include "base/words.h"

enum { MOST_DEPTH = 8, UNMEASURED = -1, MEASURING = -2 };

typedef struct {
    Report *report;
    const Node *list;
    GHashTable *named; /* from a folded name to a GPtrArray of the descriptions that have it; none for a line's name */
    GPtrArray *names;  /* as typed, and ending with NULL */
    bool faced;        /* there is a `facing`, so the left of an area is that of the map */
} Hosts;

static GPtrArray *bearers_of(const Hosts *hosts, const char *name)
{
    g_autofree char *folded = words_fold(name);
    return g_hash_table_lookup(hosts->named, folded);
}

static void add_name(const Hosts *hosts, const char *name, Description *description)
{
    if (name && !bearers_of(hosts, name)) {
        g_hash_table_insert(hosts->named, words_fold(name), g_ptr_array_new());
        g_ptr_array_add(hosts->names, (void *)name);
    }
    if (name && description)
        g_ptr_array_add(bearers_of(hosts, name), description);
}

static const Node *host_node(const Hosts *hosts, const Description *description)
{
    return node_get(node_at(hosts->list, description->index), description->along ? "along" : "upon");
}

/* Why it cannot be laid on or by this host, or NULL. */
static const char *unsuitable(const Description *description, const Description *host)
{
    if (!host->terrain)
        return "is a crossing: name its road or river";
    if (!description->terrain)
        return terrain_has(host->terrain, TRAIT_CHANNEL | TRAIT_TRAFFIC) ? NULL : "is no watercourse or road";
    if (description_has_position(description))
        return NULL;
    if (description_is_border(host))
        return "itself runs along something: name that instead";
    return terrain_has(host->terrain, TRAIT_BOUGHT) && !description_has_position(host) ? "has no position" : NULL;
}

static void measure(const Hosts *hosts, Description *description)
{
    const GPtrArray *bearers = description->host ? bearers_of(hosts, description->host) : NULL;
    const Node *node = host_node(hosts, description);
    if (description->host && !bearers) {
        Diagnostic *fault = read_unknown(hosts->report, node, "name", (const char *const *)hosts->names->pdata);
        if (hosts->names->len == 1)
            diagnostic_hint(fault, "give the other feature that `name`");
    }
    if (bearers && bearers->len) /* as its bearer spells it, for the sheets */
        description->host = ((const Description *)bearers->pdata[0])->name;
    int depth = bearers != NULL;
    description->depth = MEASURING;
    for (int i = 0; bearers && i < LENGTH(bearers); i++) {
        Description *host = bearers->pdata[i];
        if (host == description && bearers->len > 1) /* "Sunken lane" may name a road and its hedge alike */
            continue;
        if (host->depth == UNMEASURED)
            measure(hosts, host);
        const char *why = unsuitable(description, host);
        if (host->depth == MEASURING) {
            Diagnostic *fault =
                read_fault(hosts->report, node, "`%s` goes round in a circle: `%s` rests on this feature", node->key,
                           description->host);
            fault->other = host == description ? NOWHERE : host_node(hosts, host)->span;
        } else if (why) {
            read_fault(hosts->report, node, "`%s` %s", description->host, why)->other = host->span;
        }
        const bool handless = i == 0 && host->terrain && !terrain_has(host->terrain, TRAIT_LINEAR) &&
                              (description->side == FLANK_LEFT || description->side == FLANK_RIGHT);
        if (handless && hosts->faced)
            description->side = (Flank)(FLANK_EDGE + (description->side == FLANK_LEFT ? EDGE_WEST : EDGE_EAST));
        else if (handless)
            diagnostic_hint(report_warning(hosts->report, node_get(node->parent, "side")->span,
                                           "this does nothing: `%s` is no line, so it has no left or right",
                                           description->host),
                            "use `south`, `north`, `west` or `east`");
        depth = MAX(depth, host->depth + 1);
        if (why || host->depth == MEASURING)
            break;
    }
    if (depth == MOST_DEPTH + 1)
        read_fault(hosts->report, node, "features may rest on one another only %d deep", MOST_DEPTH);
    description->depth = depth;
}

void check_hosts(Scenario *scenario, Report *report, const Node *list)
{
    g_autoptr(GHashTable) named =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    const Hosts hosts = {report, list, named, names, scenario->battle.facing_deg != 0};
    FOR_EACH_IN (const Line, line, scenario->lines)
        add_name(&hosts, line->name, NULL);
    FOR_EACH (Description, description, scenario->features) {
        add_name(&hosts, description->name, description);
        description->depth = UNMEASURED;
    }
    g_ptr_array_add(names, NULL);
    /* An entry whose kind was a mistake has a name that is not known here. */
    FOR_EACH (Description, description, scenario->features)
        if (description->depth == UNMEASURED && LENGTH(scenario->features) == node_count(list))
            measure(&hosts, description);
}
