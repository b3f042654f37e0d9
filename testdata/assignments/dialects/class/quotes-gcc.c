#error gcc: fatal error: cannot execute 'cc1': No space left on device
