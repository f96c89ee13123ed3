#include "editor/board.h"

#include "scenario/objective_list.h"

enum { BOARDS_KEPT = 4 }; /* a gesture uses up to three */
#define HOLD_SLIP_MM 3.0  /* more than a pin moves a piece */

const char *const PIECE_SORT_NAMES[] = {"feature", "crossing", "objective", "zone", "arrival", NULL};

char *stamp_of(GBytes *bytes)
{
    return bytes ? g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes) : g_strdup("");
}

static GBytes *read_and_note(void *context, Report *report, const char *path, size_t limit_bytes, Span named_at)
{
    const Board *board = context;
    const Files *files = &board->editor->core.host.files;
    GBytes *bytes = files->read(files->context, report, path, limit_bytes, named_at);
    g_hash_table_insert(board->stamps, g_strdup(path), stamp_of(bytes));
    return bytes;
}

/* Whether the files that it names are as they were when it was laid. */
static bool board_is_fresh(const Board *board)
{
    g_autoptr(Report) unheard = report_new();
    const Files *host = &board->editor->core.host.files;
    GHashTableIter files;
    g_hash_table_iter_init(&files, board->stamps);
    for (void *path = NULL, *stamp = NULL; g_hash_table_iter_next(&files, &path, &stamp);) {
        g_autoptr(GBytes) bytes = host->read(host->context, unheard, path, LIMIT_FILE_BYTES, NOWHERE);
        g_autofree char *now = stamp_of(bytes);
        if (!g_str_equal(now, stamp))
            return false;
    }
    return true;
}

/* Numbers it after those of its sort. Only features and crossings come with their kind and entry. */
static void add_piece(const Board *board, MapPiece piece)
{
    const MapPiece *last = board->pieces->len ? board_piece(board, LENGTH(board->pieces) - 1) : NULL;
    piece.index = last && last->sort == piece.sort ? last->index + 1 : 0;
    if (!piece.kind) {
        piece.kind = PIECE_SORT_NAMES[piece.sort];
        piece.entry = piece.index;
        piece.locked = !piece.objective ||
                       (!piece.objective->rolled && !objective_is_loose(board->scenario, board->table, piece.index));
    } else if (piece.entry >= 0) {
        piece.description = board->scenario->features->pdata[piece.entry];
        piece.locked = description_has_position(piece.description) && !piece.description->pin.rolled;
    }
    g_array_append_val(board->pieces, piece);
}

static void list_pieces(Board *board)
{
    const Table *table = board->table;
    board->pieces = g_array_new(FALSE, FALSE, sizeof(MapPiece));
    FOR_EACH (const Feature, feature, table->features)
        add_piece(board, (MapPiece){PIECE_FEATURE, .kind = terrain_kind(feature_look(feature)), .entry = feature->entry,
                                    .pose = feature_pose(feature), .feature = feature});
    FOR_EACH_IN (const Crossing, crossing, table->crossings)
        add_piece(board, (MapPiece){PIECE_CROSSING, .kind = CROSSING_NAMES[crossing->kind], .entry = crossing->entry,
                                    .pose = {crossing->at, radians(crossing->angle_deg)}, .crossing = crossing});
    FOR_EACH_IN (const Objective, objective, table->deployment.objectives)
        add_piece(board, (MapPiece){PIECE_OBJECTIVE, .pose.at = objective->at, .objective = objective});
    FOR_EACH_IN (const Zone, zone, table->deployment.zones)
        add_piece(board, (MapPiece){PIECE_ZONE, .pose.at = box_centre(path_bounds(zone->outline)), .zone = zone});
    FOR_EACH_IN (const Arrival, arrival, table->deployment.arrivals)
        add_piece(board, (MapPiece){PIECE_ARRIVAL, .pose.at = arrival->at, .arrival = arrival});
}

static void lay(Board *board)
{
    if (!board->text[strspn(board->text, " \t\r\n")]) {
        diagnostic_hint(report_error(board->report, NOWHERE, "the text is empty"), "undo, or start again with New");
        return;
    }
    g_autoptr(GBytes) bytes = g_bytes_new_static(board->text, strlen(board->text));
    const bool loaded = sandtable_load(board->job, BOARD_NAME, bytes);
    board->source = report_find_source(board->report, BOARD_NAME);
    if (board->source && board->source->saved_table)
        diagnostic_hint(report_error(board->report, NOWHERE, "this text is a saved table, and not a scenario"),
                        "undo, and then open its file");
    if (!loaded || !job_is_sound(board->job))
        return;
    job_lay(board->job);
    if (!job_is_sound(board->job))
        return;
    board->scenario = board->job->input.scenario;
    board->table = board->job->table;
    list_pieces(board);
}

static Board *board_new(Editor *editor, const char *text)
{
    Board *board = g_rc_box_new(Board);
    *board = (Board){editor, g_strdup(text), report_new(), .core = editor->core,
                     .stamps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    board->core.host.files = (Files){read_and_note, board};
    board->job = sandtable_start(&board->core, board->report, &(Options){0});
    lay(board);
    return board;
}

static void board_clear(void *data)
{
    Board *board = data;
    g_clear_pointer(&board->pieces, g_array_unref);
    job_free(board->job);
    g_hash_table_unref(board->stamps);
    report_free(board->report);
    g_free(board->text);
}

Board *board_ref(Board *board)
{
    return g_rc_box_acquire(board);
}

void board_unref(Board *board)
{
    g_rc_box_release_full(board, board_clear);
}

Board *board_open(Editor *editor, const char *text)
{
    Board *found = NULL;
    FOR_EACH (Board, board, editor->boards)
        if (!found && g_str_equal(board->text, text) && board_is_fresh(board))
            found = board_ref(board);
    found = found ? found : board_new(editor, text);
    g_ptr_array_remove(editor->boards, found);
    g_ptr_array_add(editor->boards, board_ref(found));
    if (LENGTH(editor->boards) > BOARDS_KEPT)
        g_ptr_array_remove_index(editor->boards, 0);
    return found;
}

int board_find(const Board *board, const MapPiece *like)
{
    int found = -1;
    double least = HUGE_VAL;
    for (int i = 0; i < LENGTH(board->pieces); i++) {
        const MapPiece *piece = board_piece(board, i);
        /* Two may share a mark, as roads do where they cross; but to be held changes no piece's number. */
        const double distance =
            point_distance(piece->pose.at, like->pose.at) + (piece->index != like->index) * HOLD_SLIP_MM;
        if (piece->sort == like->sort && g_str_equal(piece->kind, like->kind) &&
            (like->entry < 0 || piece->entry == like->entry) && distance < least) {
            least = distance;
            found = i;
        }
    }
    return found;
}
