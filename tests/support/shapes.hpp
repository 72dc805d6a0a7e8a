#pragma once

#include "scene/shape_cells.hpp"

namespace test {

inline std::size_t cell_count(const sandglyph::Shape& shape) {
    using sandglyph::detail::ShapeInternals;
    std::size_t count = 0;
    ShapeInternals::for_each_run(shape, ShapeInternals::bounds(shape), [&](sandglyph::detail::CellRun run) {
        count += static_cast<std::size_t>(run.length);
    });
    return count;
}

}  // namespace test
