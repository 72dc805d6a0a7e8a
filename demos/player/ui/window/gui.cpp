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

/// What Dear ImGui is told at the start of the next frame.
struct Devices {
    ImVec2 pointer{-FLT_MAX, -FLT_MAX};
    bool button_down = false;
    float notches = 0;
    Input key_press;
};

Devices devices;

#if IMGUI_VERSION_NUM >= 18900

void send_devices(ImGuiIO& io) {
    io.ConfigInputTrickleEventQueue = false;
    io.AddMousePosEvent(devices.pointer.x, devices.pointer.y);
    io.AddMouseButtonEvent(ImGuiMouseButton_Left, devices.button_down);
    io.AddMouseWheelEvent(0, devices.notches);
    io.AddKeyEvent(ImGuiMod_Ctrl, devices.key_press.control);
    io.AddKeyEvent(ImGuiMod_Shift, devices.key_press.shift);
    for (const auto& [key, code] : editing_keys) io.AddKeyEvent(code, key == devices.key_press.key);
}

#else

void send_devices(ImGuiIO& io) {
    io.MousePos = devices.pointer;
    io.MouseDown[ImGuiMouseButton_Left] = devices.button_down;
    io.MouseWheel = devices.notches;
    io.KeyCtrl = devices.key_press.control;
    io.KeyShift = devices.key_press.shift;
    for (const auto& [key, code] : editing_keys) {
        io.KeyMap[code] = code;
        io.KeysDown[code] = key == devices.key_press.key;
    }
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
    switch (input.kind) {
        case Kind::moved: devices.pointer = to_imgui(to_vec2(input.pointer)); break;
        case Kind::left: devices.pointer = Devices{}.pointer; break;
        case Kind::pressed:
        case Kind::released:
            if (input.button == Button::Left) devices.button_down = input.kind == Kind::pressed;
            break;
        case Kind::wheel: devices.notches += input.notches; break;
        case Kind::text: ImGui::GetIO().AddInputCharacter(to_16_bit(input.character)); break;
        case Kind::key_down:
            if (std::ranges::count(editing_keys, input.key, &std::pair<Key, ImGuiKey>::first) > 0)
                devices.key_press = input;
            break;
        default: break;
    }
}

void Gui::begin_frame(Size window_size) {
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = to_imgui(to_vec2(window_size.width, window_size.height));
    io.DeltaTime = std::max(since_frame_.restart().asSeconds(), 1e-5F);
    send_devices(io);
    // A key is down for one frame, and the system's own repeats press it again.
    devices.key_press = {};
    devices.notches = 0;
    ImGui_ImplOpenGL2_NewFrame();
    ImGui::NewFrame();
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
