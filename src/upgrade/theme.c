#include "upgrade/theme.h"

/* Each painter that came after version 1.0, and the one that it takes after. That may be any listed before it. */
static const struct {
    const char *later, *earlier;
} KIN[] = {
    {"roof", "houses"},     {"ruin", "wall"},    {"masonry", "wall"},  {"hedge", "trees"},  {"fence", "trail"},
    {"litter", "grass"},    {"heath", "grass"},  {"bracken", "grass"}, {"sedge", "grass"},  {"scree", "grass"},
    {"town", "houses"},     {"church", "roof"},  {"tower", "roof"},    {"barn", "roof"},    {"mill", "roof"},
    {"pines", "trees"},     {"jungle", "trees"}, {"paddy", "reeds"},   {"island", "dunes"}, {"ice", "water"},
    {"shoal", "water"},     {"waves", "water"},  {"trench", "banks"},  {"crater", "banks"}, {"redoubt", "banks"},
    {"mud", "banks"},       {"mines", "stones"}, {"wire", "wall"},     {"bunker", "wall"},  {"container", "wall"},
    {"flat-roofs", "wall"}, {"railway", "wall"}, {"street", "road"},   {"tents", "trail"},  {"ferns", "grass"},
    {"paving", "grass"},
};

void upgrade_theme(Node *theme)
{
    Node *painters = (Node *)node_get(theme, "painters");
    for (int i = 0; i < COUNT_OF(KIN); i++) {
        const Node *earlier = node_get(painters, KIN[i].earlier), *own = node_get(painters, KIN[i].later);
        if (!earlier || earlier->kind != NODE_MAP || (own && own->kind != NODE_MAP))
            continue;
        Node *colours = node_copy(earlier);
        if (own)
            node_merge(colours, own);
        node_set(painters, KIN[i].later, colours);
    }
}
