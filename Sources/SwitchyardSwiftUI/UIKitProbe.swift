#if os(iOS) || os(macOS) || SWITCHYARD_STAND_INS
    import SwiftUI
    import Switchyard
    import SwitchyardHosting

    #if os(iOS) || SWITCHYARD_STAND_INS
        import UIKit

        /// An empty controller behind a layer's views. It tells what SwiftUI does not: whether a transition is under
        /// way, and which alerts and sheets the app's views have presented themselves. It also presents what
        /// SwiftUI cannot.
        @available(iOS 17, *)
        @MainActor
        final class UIKitProbe {
            private let controller: UIViewController = UIViewController()
            private var known: [(controller: UIViewController, entry: ScreenTree.Entry)] = []
            private var dismissal: DelegateSlot<DismissalProxy>?
            /// Where the popover above the layer points.
            private(set) var popoverAnchor: PopoverAttachmentAnchor = .point(.center)

            var view: some View {
                ControllerView(controller: controller).allowsHitTesting(false)
            }

            var outermost: UIViewController {
                controller.outermost
            }

            var hasTransition: Bool {
                outermost.hasTransition
            }

            /// An entry for each thing that is presented above the layer.
            func readPresented() -> [ScreenTree.Entry] {
                known = outermost.presentedLayers.map { presented in
                    known.first { $0.controller === presented } ?? (presented, ScreenTree.Entry())
                }
                return known.map { $0.entry }
            }

            func entry(ofPresented controller: UIViewController) -> ScreenTree.Entry? {
                known.first { $0.controller === controller }?.entry
            }

            /// The probe's view lies where the layer's does, so a frame in the one is a frame in the other.
            func locatePopover(of style: Options.PresentationStyle) {
                popoverAnchor = .point(.center)
                guard let view = controller.viewIfLoaded, let window = view.window else { return }
                if let frame = style.popoverSource(in: window)?.frame(in: view) { popoverAnchor = .rect(.rect(frame)) }
            }

            /// Presents a controller above the layer, which is then reported by this entry.
            func present(
                _ presented: UIViewController, as entry: ScreenTree.Entry, in style: Options.PresentationStyle,
                animated: Bool
            ) {
                let presenter = outermost.frontPresenter
                guard let window = presenter.viewIfLoaded?.window else { return }
                if !(presented is UIAlertController), let own = style.modalStyle {
                    presented.modalPresentationStyle = own
                }
                presented.applyPlacement(of: style, over: presenter, in: window)
                known.append((presented, entry))
                presenter.present(presented, animated: animated, completion: nil)
            }

            /// SwiftUI can block a pull-down, but does not tell of one that it has blocked. UIKit's delegate does.
            func watchDismissal(for connection: HostConnection?, screens: @escaping @MainActor () -> [ScreenID]) {
                // Asking any other controller for its presentation controller would create one.
                guard outermost.presentingViewController != nil else { return }
                dismissal = dismissal ?? DelegateSlot { DismissalProxy(connection, screens: screens) }
                dismissal?.install(on: outermost.presentationController)
            }

            func dismissPresented(from index: Int, animated: Bool) {
                known[index].controller.presentingViewController?.dismiss(animated: animated, completion: nil)
            }
        }
    #else
        /// Without UIKit there is nothing behind a layer to ask.
        @MainActor
        final class UIKitProbe {
            let view: EmptyView = EmptyView()
            let hasTransition: Bool = false

            func readPresented() -> [ScreenTree.Entry] { [] }
            func dismissPresented(from index: Int, animated: Bool) {}
            func locatePopover(of style: Options.PresentationStyle) {}
            func watchDismissal(for connection: HostConnection?, screens: @MainActor () -> [ScreenID]) {}
        }
    #endif
#endif
