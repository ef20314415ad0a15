#if os(iOS) || os(macOS) || SWITCHYARD_STAND_INS
    import SwiftUI
    import Switchyard
    import SwitchyardHosting

    #if os(iOS) || SWITCHYARD_STAND_INS
        import UIKit

        /// A screen's content as a view, and the way from a view controller back to that screen.
        @MainActor
        struct ScreenView {
            let view: AnyView
            /// The content itself, or else an empty controller behind it, whose parent is the one that draws the view.
            private let embedded: UIViewController
            private let isContent: Bool

            init(_ content: Any) throws {
                if let controller = content as? UIViewController {
                    embedded = controller
                    isContent = true
                    let shown = ControllerView(controller: controller).ignoresSafeArea()
                    view = AnyView(shown.navigationTitle(controller.title ?? ""))
                } else if let content = content as? any View {
                    let marker = UIViewController()
                    embedded = marker
                    isContent = false
                    view = AnyView(
                        AnyView(content).background { ControllerView(controller: marker).allowsHitTesting(false) })
                } else {
                    throw HostError(unshowable: content)
                }
            }

            /// The controller that shows the screen, and holds whichever controllers its views embed.
            var controller: UIViewController? {
                isContent ? embedded : embedded.parent
            }
        }
    #else
        /// A screen's content as a view.
        @MainActor
        struct ScreenView {
            let view: AnyView

            init(_ content: Any) throws {
                guard let content = content as? any View else { throw HostError(unshowable: content) }
                view = AnyView(content)
            }
        }
    #endif
#endif
