#pragma once

#include "app/panels/form.hpp"
#include "app/sandbox/sandbox_model.hpp"

namespace sandglyph::app {

/// Edits one of a scene's own materials. Each change takes effect at once, as a step of undo, unless the material
/// could not work. Then the editor says why, and the scene keeps the last definition that could.
class MaterialEditor {
public:
    /// Lays out the buttons that open it on the chosen material, or on a new one that is like it.
    void lay_out_buttons(Form& form, SandboxModel& model);
    /// Lays out the editor, and returns false if it is not open.
    bool lay_out(Form& form, SandboxModel& model);

private:
    void open(const MaterialDefinition& definition);
    void lay_out_name(Form& form, SandboxModel& model);
    void lay_out_reactions(Form& form, const MaterialDefinition& whole);
    void apply(SandboxModel& model);

    std::optional<MaterialDefinition> draft_;
    MaterialDefinition applied_;  ///< as the scene has it
    MaterialDefinition refused_;  ///< the last draft that could not work
    MaterialDefinition parent_;   ///< with every field set
    std::string fault_;
    std::size_t group_ = 0;
};

}  // namespace sandglyph::app
