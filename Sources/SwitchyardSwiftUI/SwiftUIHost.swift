#if os(iOS) || os(macOS) || SWITCHYARD_STAND_INS
    import Observation
    import SwiftUI
    import Switchyard
    @_exported import SwitchyardHosting

    #if os(iOS) || SWITCHYARD_STAND_INS
        import UIKit
    #endif

    /// Shows a navigator's screens with SwiftUI's own stacks, tabs and sheets, in a ``NavigatorView`` or a
    /// ``NavigatorContainer``.
    ///
    /// A screen's content is any `View`, or on iOS a `UIViewController`. Transition names are ignored.
    @available(iOS 17, macOS 14, *)
    @MainActor
    @Observable
    public final class SwiftUIHost: NavigationHost {
        private(set) var root: LayerModel?
        /// Not `package` itself, since Swift 6.0's `@Observable` cannot track such a property.
        private var observedConnection: HostConnection?
        package let tracker: TreeTracker = TreeTracker()

        /// Creates a host with no screens.
        public init() {
            tracker.start(for: self)
        }

        /// The screens as of the last finished transition or gesture.
        ///
        /// Whatever the app's views present themselves is reported as an alert, since SwiftUI can show nothing above
        /// it. So is a screen that only UIKit can present, such as a share sheet.
        public var tree: ScreenTree {
            tracker.tree
        }

        /// Keeps the line back to the navigator.
        public func connect(_ connection: HostConnection) {
            observedConnection = connection
        }

        /// Returns when no transition or gesture is under way.
        public func settle() async {
            await tracker.settle()
        }

        /// Throws unless the content is a view, or a view controller that fits a stack of this kind.
        public func validate(_ content: Any, in kind: ScreenTree.Stack.Kind) throws {
            try HostError.check(content, in: kind)
        }

        /// Carries out a step, and returns when its transition has ended.
        public func perform(_ step: HostStep) async throws {
            try await tracker.perform(step) {
                #if os(iOS) || SWITCHYARD_STAND_INS
                    if try await self.presentThroughUIKit(step) { return }
                #endif
                let views = try step.contents.mapValues { try ScreenView($0) }
                if case .present = step.change { await self.waitForTopLayer() }
                var transaction = Transaction()
                transaction.disablesAnimations = !step.isAnimated
                withTransaction(transaction) { self.apply(step, views: views) }
                await self.watch.nextFrames()
                if case .present = step.change { await self.waitForTopLayer() }
                await self.watch.wait { !self.hasTransition }
            }
        }

        /// SwiftUI's `onDismiss` says when the layers have gone. In case it never does, the wait has a limit.
        func dismissLayers(above model: LayerModel) {
            model.dismissAbove()
            Task {
                await watch.waitOrTimeOut { !model.isDismissingAbove }
                model.isDismissingAbove = false
                await watch.nextTurn()
            }
        }

        private var models: [LayerModel] {
            root?.chain ?? []
        }

        private func waitForTopLayer() async {
            await watch.waitOrTimeOut { self.models.last?.hasAppeared ?? true }
        }

        private func apply(_ step: HostStep, views: [ScreenID: ScreenView]) {
            let models = self.models
            switch step.change {
            case .setRoot(let layer):
                root = LayerModel(layer, views: views)
            case .present(let layer):
                models.last?.present(layer, views: views, in: step.style)
            case .dismiss(let index) where index < models.count:
                dismissLayers(above: models[index - 1])
            case .dismiss(let index):
                models.last?.probe.dismissPresented(from: index - models.count, animated: step.isAnimated)
            case .setStack(let screens, let layer, let stack):
                if layer < models.count { models[layer].setStack(stack, to: screens, views: views) }
            case .select(let stack, let layer):
                if layer < models.count { models[layer].layer.selection = stack }
            }
        }
    }

    @available(iOS 17, macOS 14, *)
    extension SwiftUIHost: TrackedHost {
        package var connection: HostConnection? {
            observedConnection
        }

        package var hasTransition: Bool {
            models.contains { $0.isDismissingAbove } || root?.probe.hasTransition == true
        }

        package func readTree() -> ScreenTree {
            let models = self.models
            for model in models { model.releaseRemovedScreens() }
            for model in models.dropFirst() {
                model.probe.watchDismissal(for: connection) { [weak model] in model?.screenIDs ?? [] }
            }
            let presented = models.last?.probe.readPresented() ?? []
            return ScreenTree(models.map { $0.layer } + presented.map { .of([$0], in: .alert) })
        }

        #if os(iOS) || SWITCHYARD_STAND_INS
            package var rootController: UIViewController? {
                root?.probe.outermost
            }

            /// A view beneath a full-screen layer is in no window, so the topmost one is asked.
            package var window: UIWindow? {
                (rootController?.presentedChain.last ?? rootController)?.viewIfLoaded?.window
            }

            /// Presents a controller that no SwiftUI sheet can hold. Gives false for any other step.
            private func presentThroughUIKit(_ step: HostStep) async throws -> Bool {
                guard case .present(let layer) = step.change, layer.screens.count == 1, let entry = layer.screens.first,
                    let controller = step.contents[entry.id] as? UIViewController, controller.mustBePresented
                else { return false }
                await waitForTopLayer()
                await watch.wait { !self.hasTransition }
                models.last?.probe.present(controller, as: entry, in: step.style, animated: step.isAnimated)
                try await finishTransition(or: "UIKit did not present \(type(of: controller))") {
                    controller.presentingViewController != nil
                }
                return true
            }

            package func screen(shownBy controller: UIViewController) -> ScreenTree.Entry? {
                let found = models.flatMap { $0.screens(shownBy: controller) }
                // A controller that draws several screens is none of them.
                return found.count == 1 ? found.first : models.last?.probe.entry(ofPresented: controller)
            }
        #endif
    }
#endif
