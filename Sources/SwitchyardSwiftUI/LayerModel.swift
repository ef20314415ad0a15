#if os(iOS) || os(macOS) || SWITCHYARD_STAND_INS
    import Observation
    import SwiftUI
    import Switchyard

    #if os(iOS) || SWITCHYARD_STAND_INS
        import UIKit
    #endif

    /// What the views of one layer show. Steps write to it, and so do SwiftUI's bindings when the user navigates.
    @available(iOS 17, macOS 14, *)
    @MainActor
    @Observable
    final class LayerModel: Identifiable {
        var layer: ScreenTree.Layer
        private(set) var above: LayerModel?
        let style: Options.PresentationStyle
        let probe: UIKitProbe = UIKitProbe()

        /// Paths depend on this, so that SwiftUI reads one again after a write to it has been refused.
        private var refusals: Int = 0

        @ObservationIgnored var hasAppeared: Bool = false
        /// Whether SwiftUI has yet to finish taking away the layer that was above.
        @ObservationIgnored var isDismissingAbove: Bool = false
        /// A popped screen stays here until its transition ends. It is drawn while it slides out, and may come back.
        @ObservationIgnored private var screens: [ScreenID: (entry: ScreenTree.Entry, content: ScreenView)] = [:]

        init(_ layer: ScreenTree.Layer, views: [ScreenID: ScreenView], style: Options.PresentationStyle = .automatic) {
            self.layer = layer
            self.style = style
            keep(layer.screens, views: views)
        }

        /// This layer and those above it.
        var chain: [LayerModel] {
            [self] + (above?.chain ?? [])
        }

        var screenIDs: [ScreenID] {
            layer.screens.map(\.id)
        }

        /// Whether the layer is shown as a popover. On macOS every modal layer is a sheet.
        var isPopover: Bool {
            #if os(macOS)
                false
            #else
                style.kind == .popover
            #endif
        }

        func view(of id: ScreenID) -> AnyView? {
            screens[id]?.content.view
        }

        #if os(iOS) || SWITCHYARD_STAND_INS
            func screens(shownBy controller: UIViewController) -> [ScreenTree.Entry] {
                screens.values.filter { $0.content.controller === controller }.map { $0.entry }
            }
        #endif

        func setStack(_ index: Int, to entries: [ScreenTree.Entry], views: [ScreenID: ScreenView]) {
            keep(entries, views: views)
            layer.stacks[index].screens = entries
        }

        func path(ofStack index: Int) -> [ScreenID] {
            _ = refusals
            return layer.stacks[index].screens.dropFirst().map(\.id)
        }

        func refusePath() {
            refusals += 1
        }

        func setPath(_ path: [ScreenID], ofStack index: Int) {
            let first = Array(layer.stacks[index].screens.prefix(1))
            layer.stacks[index].screens = first + path.compactMap { screens[$0]?.entry }
        }

        func present(_ layer: ScreenTree.Layer, views: [ScreenID: ScreenView], in style: Options.PresentationStyle) {
            probe.locatePopover(of: style)
            above = LayerModel(layer, views: views, style: style)
        }

        func dismissAbove() {
            guard let leaving = above else { return }
            // SwiftUI does not say when a popover has gone. The probe sees its transition.
            isDismissingAbove = leaving.hasAppeared && !leaving.isPopover
            above = nil
        }

        func releaseRemovedScreens() {
            let staying = layer.screens
            guard staying.count != screens.count else { return }
            screens = screens.filter { id, _ in staying.contains { $0.id == id } }
        }

        private func keep(_ entries: [ScreenTree.Entry], views: [ScreenID: ScreenView]) {
            for entry in entries {
                if let view = views[entry.id] ?? screens[entry.id]?.content { screens[entry.id] = (entry, view) }
            }
        }
    }
#endif
