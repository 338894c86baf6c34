<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    icon: LucideIcon;
    label: string;
    size?: number;
  }

  let { icon: Icon, label, size = 16, class: classes, ...rest }: Props = $props();
</script>

<button type="button" class={['icon-button', classes]} aria-label={label} title={label} {...rest}>
  <Icon {size} />
</button>
