// The undo does not mark the old square again.
#include <iostream>
#include <algorithm>
using namespace std;
int dice[10], mal[4], nxt[33], blue[33], sc[33], ans;
bool visited[33];
void dfs(int cnt, int sum){
    if(cnt==10){ ans=max(ans,sum); return; }
    for(int i=0;i<4;i++){
        int prev=mal[i];
        int cur=prev;
        int mv=dice[cnt];
        if(blue[cur]){ cur=blue[cur]; mv--; }
        while(mv--) cur=nxt[cur];
        if(cur!=21 && visited[cur]) continue;
        visited[prev]=false;
        visited[cur]=true;
        mal[i]=cur;
        dfs(cnt+1,sum+sc[cur]);
        mal[i]=prev;
        visited[cur]=false;
    }
}
int main(){
    for(int i=0;i<10;i++) cin>>dice[i];
    for(int i=0;i<21;i++){ nxt[i]=i+1; sc[i]=i*2; }
    for(int i=22;i<27;i++) nxt[i]=i+1;
    nxt[27]=20; nxt[21]=21;
    nxt[28]=29; nxt[29]=25;
    nxt[30]=31; nxt[31]=32; nxt[32]=25;
    blue[5]=22; blue[10]=28; blue[15]=30;
    sc[22]=13; sc[23]=16; sc[24]=19; sc[25]=25; sc[26]=30; sc[27]=35;
    sc[28]=22; sc[29]=24; sc[30]=28; sc[31]=27; sc[32]=26;
    dfs(0,0);
    cout<<ans;
}
