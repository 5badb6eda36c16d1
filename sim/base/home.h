// Where the shipped files are.
#pragma once

// The full path of the folder that holds configs/ and plots/templates/.
char *home_folder(void);
