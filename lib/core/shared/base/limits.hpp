#pragma once

#include <sandglyph/option_table.hpp>
#include <sandglyph/types.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace sandglyph::detail {

inline constexpr int max_side = 16'384;
inline constexpr std::size_t max_cells = std::size_t{1} << 25U;
inline constexpr int max_box_side = 256;
inline constexpr std::size_t max_characters = 10'000;
inline constexpr std::size_t max_sequence_length = 1000;
inline constexpr std::int64_t max_logo_megapixels = 200;
inline constexpr std::size_t max_logo_mebibytes = 1024;
inline constexpr std::size_t max_text_mebibytes = 1;
inline constexpr std::size_t max_mesh_mebibytes = 64;
inline constexpr std::size_t max_json_mebibytes = 256;
/// A parsed JSON value takes up to a hundred bytes, though it may take only two in the file.
inline constexpr std::size_t max_json_values = 10'000'000;
inline constexpr std::uint64_t max_run_steps = 1'000'000'000;
inline constexpr int max_json_depth = 32;
inline constexpr float max_playing_speed = 16;
// The limits of a BoxView.
inline constexpr Range pitch_range{1, 89};
inline constexpr Range zoom_range{0.25, 16};

/// Writes a number for a message, in at most six digits and whatever the locale.
[[nodiscard]] std::string format_number(double number);

/// Writes a range as in "0 to 60".
[[nodiscard]] std::string format_range(Range range);

/// Throws Error if a number is outside a range. The message starts with `label`.
void check_range(double number, Range range, std::string_view label);

/// Writes a size as in 1920x1080.
[[nodiscard]] std::string format_size(Size size);

/// Throws Error if a canvas has no pixels or is past the limits.
void check_canvas(Size canvas);

/// Throws Error if a rectangle's corners are the wrong way round. One of no size is allowed.
void check_corners(Rect area);

/// Throws Error if a side of a box is less than 1 or past the limit.
void check_box(Size size, int depth);

/// Throws Error if a sequence of this many shapes is past the limit.
void check_sequence_length(std::size_t length);

/// Throws Error if a logo of this size is past the limit.
void check_logo_size(Size size);

/// Throws Error if a file of this many bytes is past a limit, such as `max_json_mebibytes`.
void check_file_size(std::uintmax_t bytes, std::size_t max_mebibytes);

}  // namespace sandglyph::detail
