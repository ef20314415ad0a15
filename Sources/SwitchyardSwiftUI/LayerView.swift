#if os(iOS) || os(macOS) || SWITCHYARD_STAND_INS
    import SwiftUI
    import Switchyard
    import SwitchyardHosting

    /// Gives the app's own container for the root layer, or nil if the layer does not fit it.
    @available(iOS 17, macOS 14, *)
    typealias RootContainer = @MainActor (NavigatorStacks) -> AnyView?

    /// One layer's tabs and stacks, and the presentation of the layer above.
    @available(iOS 17, macOS 14, *)
    struct LayerView<TabLabel: View>: View {
        let host: SwiftUIHost
        let model: LayerModel
        let tabLabel: @MainActor (ScreenTree.Entry) -> TabLabel
        var container: RootContainer?

        var body: some View {
            presenting(over: stacks.background { model.probe.view })
                .onAppear { model.hasAppeared = true }
                .environment(host.connection?.navigator)
        }

        private var parts: NavigatorStacks {
            NavigatorStacks(host: host, model: model)
        }

        @ViewBuilder private var stacks: some View {
            if let own = container?(parts) {
                own
            } else if model.layer.stacks.count > 1 {
                TabView(selection: parts.selection) {
                    ForEach(model.layer.stacks.indices, id: \.self) { index in
                        stack(index)
                            .tabItem {
                                if let first = model.layer.stacks[index].screens.first { tabLabel(first) }
                            }
                            .tag(index)
                    }
                }
            } else {
                stack(0)
            }
        }

        @ViewBuilder private func stack(_ index: Int) -> some View {
            if model.layer.stacks[index].kind == .navigation {
                NavigationStack(path: parts.path(index)) { parts.root(index) }
            } else {
                parts.firstScreen(index)
            }
        }

        private func presenting(over content: some View) -> some View {
            let gone: () -> Void = { model.isDismissingAbove = false }
            #if os(macOS)
                return content.sheet(item: above { _ in true }, onDismiss: gone) { modal($0) }
            #else
                let sheet = above { $0.style != .fullScreen && !$0.isPopover }
                return content.sheet(item: sheet, onDismiss: gone) { modal($0) }
                    .fullScreenCover(item: above { $0.style == .fullScreen }, onDismiss: gone) { modal($0) }
                    .popover(item: above { $0.isPopover }, attachmentAnchor: model.probe.popoverAnchor) { modal($0) }
            #endif
        }

        /// A binding for one of SwiftUI's kinds of presentation. It holds the layer above if `isWanted` takes that.
        private func above(where isWanted: (LayerModel) -> Bool) -> Binding<LayerModel?> {
            let wanted = model.above.flatMap { isWanted($0) ? $0 : nil }
            return Binding(
                get: { model.above === wanted ? wanted : nil },
                set: { if $0 == nil, wanted != nil, model.above === wanted { host.dismissLayers(above: model) } })
        }

        /// Erased, because a view's type cannot contain itself.
        private func modal(_ above: LayerModel) -> AnyView {
            AnyView(ModalLayer(layer: LayerView(host: host, model: above, tabLabel: tabLabel)))
        }
    }

    /// A presented layer. `canLeave` is read in `body`, so SwiftUI asks again when what it observes has changed.
    @available(iOS 17, macOS 14, *)
    private struct ModalLayer<TabLabel: View>: View {
        let layer: LayerView<TabLabel>

        private var isHeld: Bool {
            !layer.host.canLeave(layer.model.screenIDs)
        }

        #if os(macOS)
            /// A Mac's sheet has no gesture to hear of, so a button asks. It also takes the Escape key.
            var body: some View {
                let isHeld = self.isHeld
                layer.interactiveDismissDisabled(isHeld).toolbar {
                    ToolbarItem(placement: .cancellationAction) {
                        if isHeld {
                            Button("Cancel") { layer.host.connection?.didRefuseToRemove(layer.model.screenIDs) }
                        }
                    }
                }
            }
        #else
            /// A popover is held by the host's delegate alone, which would otherwise not hear of a tap outside it.
            var body: some View {
                sized.interactiveDismissDisabled(isHeld && !layer.model.isPopover)
            }

            @ViewBuilder private var sized: some View {
                if !layer.model.style.detents.isEmpty {
                    layer.presentationDetents(Set(layer.model.style.detents.map { PresentationDetent($0) }))
                } else if layer.model.isPopover, layer.model.layer.selectedStack?.kind == .navigation {
                    // A popover is as large as its content asks, and a navigation stack asks for next to nothing.
                    layer.frame(idealWidth: 320, idealHeight: 480)
                } else {
                    layer
                }
            }
        #endif
    }
#endif
