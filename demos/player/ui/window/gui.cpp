#include "ui/window/gui.hpp"

#include "ui/window/theme.hpp"
#include "ui/window/wide_characters.hpp"

#include <SFML/System/String.hpp>
#include <SFML/Window/Clipboard.hpp>

#include <imgui.h>
#include <imgui_impl_opengl2.h>

#include <algorithm>
#include <array>
#include <cfloat>
#include <string>
#include <string_view>
#include <utility>

namespace sandglyph::player {
namespace {

// clang-format off
constexpr auto editing_keys = std::to_array<std::pair<Key, ImGuiKey>>({
    {Key::Left, ImGuiKey_LeftArrow}, {Key::Right, ImGuiKey_RightArrow}, {Key::Home, ImGuiKey_Home},
    {Key::End, ImGuiKey_End}, {Key::Delete, ImGuiKey_Delete}, {Key::Backspace, ImGuiKey_Backspace},
    {Key::A, ImGuiKey_A}, {Key::C, ImGuiKey_C}, {Key::V, ImGuiKey_V}, {Key::X, ImGuiKey_X}, {Key::Y, ImGuiKey_Y},
    {Key::Z, ImGuiKey_Z}, {Key::Up, ImGuiKey_UpArrow}, {Key::Down, ImGuiKey_DownArrow}, {Key::Enter, ImGuiKey_Enter},
});
// clang-format on

#if IMGUI_VERSION_NUM >= 18900

void map_keys(ImGuiIO& io) {
    io.ConfigInputTrickleEventQueue = false;
}

void set_key(ImGuiIO& io, ImGuiKey key, bool down) {
    io.AddKeyEvent(key, down);
}

void set_modifiers(ImGuiIO& io, bool control, bool shift) {
    io.AddKeyEvent(ImGuiMod_Ctrl, control);
    io.AddKeyEvent(ImGuiMod_Shift, shift);
}

void set_pointer(ImGuiIO& io, ImVec2 position) {
    io.AddMousePosEvent(position.x, position.y);
}

void set_button(ImGuiIO& io, bool down) {
    io.AddMouseButtonEvent(ImGuiMouseButton_Left, down);
}

void turn_wheel(ImGuiIO& io, float notches) {
    io.AddMouseWheelEvent(0, notches);
}

#else

void map_keys(ImGuiIO& io) {
    for (const auto& entry : editing_keys) io.KeyMap[entry.second] = entry.second;
}

void set_key(ImGuiIO& io, ImGuiKey key, bool down) {
    io.KeysDown[key] = down;
}

void set_modifiers(ImGuiIO& io, bool control, bool shift) {
    io.KeyCtrl = control;
    io.KeyShift = shift;
}

void set_pointer(ImGuiIO& io, ImVec2 position) {
    io.MousePos = position;
}

void set_button(ImGuiIO& io, bool down) {
    io.MouseDown[ImGuiMouseButton_Left] = down;
}

void turn_wheel(ImGuiIO& io, float notches) {
    io.MouseWheel += notches;
}

#endif

void connect_clipboard() {
    const auto read = [](auto* /*context*/) -> const char* {
        static std::string text;  // Dear ImGui reads the text after the call.
        const auto bytes = sf::Clipboard::getString().toUtf8();
        text = to_16_bit(std::string{bytes.begin(), bytes.end()});
        return text.c_str();
    };
    const auto write = [](auto* /*context*/, const char* text) {
        const std::string bytes = from_16_bit(text);
        sf::Clipboard::setString(sf::String::fromUtf8(bytes.begin(), bytes.end()));
    };
#if IMGUI_VERSION_NUM >= 19110
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = read;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = write;
#else
    ImGui::GetIO().GetClipboardTextFn = read;
    ImGui::GetIO().SetClipboardTextFn = write;
#endif
}

}  // namespace

Gui::Gui(float scale) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    map_keys(ImGui::GetIO());
    connect_clipboard();
    apply_theme(scale);
    ImGui_ImplOpenGL2_Init();
}

Gui::~Gui() {
    ImGui_ImplOpenGL2_Shutdown();
    ImGui::DestroyContext();
}

void Gui::feed(const Input& input) {
    using Kind = Input::Kind;
    ImGuiIO& io = ImGui::GetIO();
    switch (input.kind) {
        case Kind::moved: set_pointer(io, to_imgui(to_vec2(input.pointer))); break;
        case Kind::left: set_pointer(io, {-FLT_MAX, -FLT_MAX}); break;
        case Kind::pressed:
        case Kind::released:
            if (input.button == Button::Left) set_button(io, input.kind == Kind::pressed);
            break;
        case Kind::wheel: turn_wheel(io, input.notches); break;
        case Kind::text: io.AddInputCharacter(to_16_bit(input.character)); break;
        default: break;
    }
    // Each key is let go at the next frame's end, and the system's own repeats press it again.
    const auto* key = std::ranges::find(editing_keys, input.key, &std::pair<Key, ImGuiKey>::first);
    if (input.kind != Kind::key_down || key == editing_keys.end()) return;
    set_modifiers(io, input.control, input.shift);
    set_key(io, key->second, true);
}

void Gui::begin_frame(Size window_size) {
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = to_imgui(to_vec2(window_size.width, window_size.height));
    io.DeltaTime = std::max(since_frame_.restart().asSeconds(), 1e-5F);
    ImGui_ImplOpenGL2_NewFrame();
    ImGui::NewFrame();
}

void Gui::end_frame() {
    ImGui::EndFrame();
    for (const auto& entry : editing_keys) set_key(ImGui::GetIO(), entry.second, false);
    set_modifiers(ImGui::GetIO(), false, false);
}

void Gui::draw(sf::RenderTarget& target) {
    ImGui::Render();
    if (ImGui::GetDrawData()->TotalVtxCount == 0) return;
    target.pushGLStates();
    ImGui_ImplOpenGL2_RenderDrawData(ImGui::GetDrawData());
    target.popGLStates();
    target.resetGLStates();
}

}  // namespace sandglyph::player
