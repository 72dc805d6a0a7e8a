#pragma once

#include "base/grid.hpp"
#include "label_text.hpp"
#include "page.hpp"
#include "playback/text_changer.hpp"

#include <deque>

namespace sandglyph::detail {

/// Writes pages in sand, a letter at a time. A letter is drawn only when it is due, so a long text starts as quickly as
/// a short one.
class Typewriter final : public LabelText {
public:
    Typewriter(PageSetter set_page, Size canvas, const Options& options);

    [[nodiscard]] Effect start() override;
    void set_text(Effect& effect, std::string_view text, bool at_once) override;
    [[nodiscard]] Rect bounds(const Effect& /*effect*/) const override { return page_.ink; }
    [[nodiscard]] std::vector<std::string> warnings() const override { return page_.warnings; }

    [[nodiscard]] bool wraps() const override { return true; }
    /// Blows away more of the last text. Once that has gone, it sends for the sand of the letters that are due.
    void write(Effect& effect, Seconds elapsed, float letters_per_second) override;
    void skip_to(Effect& effect, double letters_due) override;
    [[nodiscard]] double letters_due() const override { return due_; }
    [[nodiscard]] std::size_t letters_written() const override { return written_; }
    [[nodiscard]] bool is_writing() const override { return written_ < letters_.size() || !stale_.empty(); }

private:
    [[nodiscard]] Grid grid() const { return {canvas_, options_.grain.value_or(1)}; }
    [[nodiscard]] std::optional<Stencil> stencil_of(const Page& page, Rect area) const;

    PageSetter set_page_;
    Size canvas_;
    Options options_;
    Page page_;
    std::vector<TextPart> letters_;  ///< in reading order. Together they cover the grid, and none overlaps another.
    std::deque<TextPart> stale_;     ///< the letters of earlier texts that still stand
    double stale_per_second_ = 0;
    std::size_t written_ = 0;
    double due_ = 0;
};

}  // namespace sandglyph::detail
