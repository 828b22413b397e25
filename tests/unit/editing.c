#include "base/memory.h"
#include "edit/clip.h"
#include "edit/shapes.h"
#include "format/level_reader.h"
#include "support/check.h"
#include "support/dice.h"
#include "support/worlds.h"

static void release_draft(void *draft)
{
    draft_free(draft);
    free(draft);
}

static Draft *draft_of(const char *text)
{
    Draft *draft = at_end(memory_zeroed(1, sizeof *draft), release_draft);
    Faults faults = {0};
    assert_true(document_parse(&draft->document, span_of(text), &faults));
    return draft;
}

static const char *saved(const Draft *draft)
{
    Buffer text = {0};
    document_write(&text, &draft->document);
    return keep_text(&text);
}

TEST(every_shipped_map_is_unchanged_by_opening_and_saving)
{
    for (int i = 0; i < campaign_pack()->count; i++)
        assert_string_equal(saved(draft_of(shipped(i)->text)), shipped(i)->text);
}

TEST(a_map_with_faults_loses_nothing)
{
    const char *text = "\nnmae : x\n; why\n\n@ \xC3\xA9\t?\n\n; late\n@\n";
    assert_string_equal(saved(draft_of(text)), text);
}

TEST(the_header_keeps_its_comments_and_its_order)
{
    Draft *draft = draft_of("hint: a\n; note\nNAME: b\npar: 3\n\n@E\n");
    draft_set_header(draft, "name", "c");
    draft_set_header(draft, "par", "");
    draft_set_header(draft, "1", "sign d");
    assert_string_equal(saved(draft), "hint: a\n; note\nname: c\n1: sign d\n\n@E\n");
}

TEST(the_tools_draw_what_they_should)
{
    Draft *draft = draft_of("@\n");
    shape_rectangle(draft, area_between((Spot){5, 3}, (Spot){1, 1}), '#');
    shape_line(draft, (Spot){2, 2}, (Spot){4, 2}, ' ');
    shape_fill(draft, (Spot){3, 2}, '*');
    shape_dot(draft, (Spot){6, 1}, '@');
    Document clip = clip_copy(draft, (Area){{1, 1}, {2, 2}});
    clip_paste(draft, &clip, (Spot){7, 2});
    document_free(&clip);
    assert_true(shape_insert_lines(draft, AXIS_X, 0, 1));
    assert_string_equal(saved(draft), ".\n  #####@\n  #***# ##\n  ##### #*\n");
}

static void edit_at_random(Dice *dice, Draft *draft)
{
    const uint32_t symbol = (uint32_t) " #%o@."[dice_roll(dice, 6)];
    Spot ends[2];
    for (int i = 0; i < 2; i++) {
        ends[i].col = dice_roll(dice, 24);
        ends[i].row = dice_roll(dice, 12);
    }
    Document clip = clip_copy(draft, area_between(ends[0], ends[1]));
    switch (dice_roll(dice, 8)) {
    case 0:
        shape_dot(draft, ends[0], symbol);
        break;
    case 1:
        shape_line(draft, ends[0], ends[1], symbol);
        break;
    case 2:
        shape_rectangle(draft, area_between(ends[0], ends[1]), symbol);
        break;
    case 3:
        shape_fill(draft, ends[0], symbol);
        break;
    case 4:
        clip_paste(draft, &clip, ends[1]);
        break;
    case 5:
        draft_resize(draft, ends[0].col, ends[0].row);
        break;
    case 6:
        shape_insert_lines(draft, (Axis)(ends[0].col % 2), ends[1].row, ends[0].row % 5 - 2);
        break;
    default:
        draft_set_header(draft, ends[0].col % 2 ? "name" : "hint", ends[0].row % 3 ? "x" : "");
        break;
    }
    document_free(&clip);
}

TEST(any_sequence_of_edits_is_undone_and_redone_exactly)
{
    for (Dice dice = {0}, seeds = {0}; seeds.state < 40; dice.state = ++seeds.state) {
        Draft *draft = draft_of("; kept\nname: t\n\n@ E\n###\n");
        const char *states[61] = {saved(draft)};
        int count = 0;
        for (int edit = 0; edit < 60; edit++) {
            const unsigned revision = draft->edit_count;
            draft_begin(draft);
            edit_at_random(&dice, draft);
            if (draft->edit_count != revision)
                states[++count] = saved(draft);
            const Document *reopened = &draft_of(saved(draft))->document;
            assert_true(reopened->cols == draft->document.cols &&
                        reopened->rows == draft->document.rows);
            if (dice_roll(&dice, 5) == 0 && draft_undo(draft))
                assert_string_equal(saved(draft), states[--count]);
        }
        for (int i = count; i > 0; i--)
            assert_true(draft_undo(draft) && strcmp(saved(draft), states[i - 1]) == 0);
        assert_false(draft_undo(draft) || draft_is_changed(draft));
        for (int i = 1; i <= count; i++)
            assert_true(draft_redo(draft) && strcmp(saved(draft), states[i]) == 0);
    }
}
