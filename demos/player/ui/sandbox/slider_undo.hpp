#pragma once

#include "ui/sandbox/sandbox_context.hpp"

namespace sandglyph::player {

/// Makes one drag of a slider one step of undo.
class SliderUndo {
public:
    /// Applies this frame's edit, which may be empty. `slid` says that a slider made it. It must be called every frame.
    void apply(SandboxContext& context, const app::Edit& edit, bool slid) {
        app::Editor& editor = context.editor;
        if (!ImGui::IsAnyItemActive() && context.controls.focus().on_grid()) action_.reset();
        if (!edit) return;
        if (!slid || action_ != editor.action_number()) editor.begin_action();
        editor.apply(edit);
        editor.end_action();
        action_ = slid ? std::optional{editor.action_number()} : std::nullopt;
    }

private:
    std::optional<std::uint64_t> action_;
};

}  // namespace sandglyph::player
