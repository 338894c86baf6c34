declare global {
  namespace App {
    interface PageState {
      /** The history entry belongs to a file panel that covers the page. */
      isPanelOpen?: boolean;
    }
  }
}

export {};
