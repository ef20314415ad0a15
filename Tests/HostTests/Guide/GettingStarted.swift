#if SWITCHYARD_HOST_APP || SWITCHYARD_STAND_INS
    import SwiftUI
    import Switchyard
    import SwitchyardSwiftUI
    import SwitchyardUIKit
    import Testing
    import UIKit

    /// The app and the tests of docs/getting-started.md. The enum keeps their names apart from those of other examples.
    enum GettingStarted {
        struct Home: Route { static let pattern = "/home" }
        struct SignIn: Route { static let pattern = "/sign-in" }
        struct Order: Route {
            static let pattern = "/orders/{id:int}"
            var id: Int
        }

        struct HomeView: View {
            @Environment(Navigator.self) private var navigator

            var body: some View {
                Button("Latest order") { navigator.go(Order(id: 42)) }
            }
        }

        struct OrderView: View {
            let id: Int

            var body: some View {
                Text("Order \(id)")
            }
        }

        @MainActor
        final class Session {
            var isSignedIn = false
        }

        struct SignInView: View {
            let session: Session
            let screen: Screen<SignIn>

            var body: some View {
                Button("Sign in") { submit() }
            }

            func submit() {
                session.isSignedIn = true  // a real app checks the password first
                screen.finish()
            }
        }

        @MainActor
        enum AppRouter {
            static func make(session: Session) throws -> Router {
                let router = Router(origins: ["shop:", "https://shop.example"])
                try router.screen(Home.self) { _, _ in HomeView() }
                try router.screen(Order.self, exposed: [.links]) { order, _ in OrderView(id: order.id) }
                try router.screen(SignIn.self, options: Options(launch: .present)) { _, screen in
                    SignInView(session: session, screen: screen)
                }
                router.intercept(Order.self) { _, _ in session.isSignedIn ? .proceed : .detour(SignIn()) }
                return router
            }
        }

        @MainActor
        final class WindowModel {
            let host = SwiftUIHost()
            let navigator: Navigator

            init() {
                // Only a mistake in the routes can make this throw, and the test in step 7 would find it.
                navigator = Navigator(router: try! AppRouter.make(session: Session()), host: host)
                navigator.setLinkPolicy(.recommended)
            }
        }

        struct ContentView: View {
            @State private var model = WindowModel()

            var body: some View {
                NavigatorView(host: model.host)
                    .receivesLinks(with: model.navigator)
                    .task {
                        guard model.navigator.tree.layers.isEmpty else { return }
                        _ = try? await model.navigator.start(in: Home())
                    }
            }
        }

        final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
            var window: UIWindow?
            var navigator: Navigator?

            func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
                guard let scene = scene as? UIWindowScene else { return }
                let window = UIWindow(windowScene: scene)
                let navigator = Navigator(router: try! AppRouter.make(session: Session()), host: UIKitHost(window))
                self.window = window
                self.navigator = navigator
                navigator.setLinkPolicy(.recommended)
                navigator.receive(options)
                Task { try? await navigator.start(in: Home()) }
            }

            func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
                navigator?.receive(contexts)
            }

            func scene(_ scene: UIScene, continue userActivity: NSUserActivity) {
                navigator?.receive(userActivity)
            }
        }

        @MainActor
        struct OrderLinkTests {
            let host = MemoryHost()
            let navigator: Navigator

            init() async throws {
                navigator = Navigator(router: try AppRouter.make(session: Session()), host: host)
                navigator.setLinkPolicy(.recommended)
                try await navigator.start(in: Home())
                navigator.receive("https://shop.example/orders/42", source: .link)
                await navigator.idle()
            }

            @Test("A link to an order opens once the user has signed in")
            func signingIn() async throws {
                #expect(navigator.tree.description == "[/home] | [/sign-in]")

                let signIn = try #require(host.topContent as? SignInView)
                signIn.submit()
                await navigator.idle()
                #expect(navigator.tree.description == "[/home > /orders/42]")
            }

            @Test("The order stays closed if the user dismisses the sign-in sheet")
            func dismissing() async {
                host.pullDown()
                await navigator.idle()
                #expect(navigator.tree.description == "[/home]")
            }
        }
    }
#endif
