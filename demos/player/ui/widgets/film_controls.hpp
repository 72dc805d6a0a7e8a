#pragma once

#include "export/formats.hpp"
#include "ui/widgets/controls.hpp"

#include <sandglyph/settings.hpp>

// The rows of the Export page. Each has buttons for the usual values, and a field for any other.
namespace sandglyph::player {

/// `option` is a length of time that may be unset.
void lay_out_length(Controls& controls, Options& options, std::string_view option, const char* label,
                    std::initializer_list<double> common);
void lay_out_size(Controls& controls, Settings::Film& film, const FormatRow& format);
/// A rate that the format cannot play cannot be chosen.
void lay_out_rate(Controls& controls, Settings::Film& film, const FormatRow& format);
void lay_out_quality(Controls& controls, Settings::Film& film);
void lay_out_max_size(Controls& controls, Settings::Film& film);

}  // namespace sandglyph::player
